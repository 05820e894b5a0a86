// The first four bosses, facing up and 32 field pixels across, and the parts that all five share.
import { box, circle, fill, glow, noise, placed, plate, repeat, softShadow, square, star, stroke } from '../shapes.ts';
import type { Ctx } from '../shapes.ts';
import { drawCracks, drawTracks, TREAD_FRAMES, type TankLook, type TankPainter } from './model.ts';
import { DANGER, FROST, GOLD, INK, tone, WHITE } from '../../palette.ts';
import { drawBarrel, drawLamp, drawRivets, drawStripes, IRON, mirrored, STEEL } from './parts.ts';

export const EMBER = '#ff7a1e';

/** Every boss has a pair of eyes, which narrow when it is enraged and are crossed out while it is helpless. */
export function drawEyes(ctx: Ctx, { enraged, exposed }: TankLook, y: number, colour: string, upright = false): void {
  const eye = enraged ? 'M-2.2 1L2.4-2l-.4 2.6L0 1.5z' : 'M-2 .9v-1.2l4.2-1.2-.4 2.4z';
  mirrored(ctx, () =>
    placed(ctx, 3.2, y, () => {
      if (exposed) return stroke(ctx, WHITE, 0.9, 'M-1.2-1.2l2.4 2.4m0-2.4l-2.4 2.4');
      // One that drives has its blades or its bow for a mouth.
      if (!upright) ctx.scale(1, -1);
      glow(ctx, enraged ? DANGER : colour, 4);
      fill(ctx, tone(enraged ? DANGER : colour, 0.55), eye);
    }),
  );
}

/** The engine: behind bars, or bare and white hot in the weak moment. */
function drawEngine(ctx: Ctx, { exposed }: TankLook, y: number, width: number, height: number): void {
  const bay = box(-width / 2, -height / 2, width, height, 1.4);
  placed(ctx, 0, y, () => {
    fill(ctx, '#1a0f0c', bay);
    if (exposed) {
      mirrored(ctx, () => plate(ctx, STEEL, `M${width / 2} ${-height / 2}l3 -1v${height + 2}l-3 -1z`));
      glow(ctx, EMBER, width);
      return drawLamp(ctx, GOLD, height / 2);
    }
    glow(ctx, EMBER, height / 1.6);
    repeat(width / 2 - 1, (bar) => stroke(ctx, '#6b7587', 1, `M${2 + bar * 2 - width / 2} ${-height / 2}v${height}`));
    stroke(ctx, IRON, 0.9, bay);
  });
}

const WOUNDS = [
  [-9, 7],
  [10, -3],
  [7, 12],
] as const;

/** Scorched rents in the armour, clear of the face. */
export function drawWear(ctx: Ctx, { damage }: TankLook): void {
  WOUNDS.slice(0, damage ?? 0).forEach(([x, y], wound) => {
    const rent = 'M-3-2.4l2 1.6-.8 1.2L1 1l-.2 1.4 2.2.8M1 1l1.6-2';
    const draw = () => {
      glow(ctx, INK, 6);
      stroke(ctx, INK, 1.6, rent);
      stroke(ctx, '#ffa53c', 0.6, rent);
    };
    placed(ctx, x, y, draw, wound * 0.3);
  });
}

/** A combine with a reel of blades across its front. */
export const drawHarvester: TankPainter = (ctx, look, frame) => {
  const colour = look.enraged ? '#e08a1e' : '#e9b820';
  softShadow(ctx, square(14, 3));
  placed(ctx, 0, 4.5, () => drawTracks(ctx, { track: [15.4, 5.6, 11] }, frame));
  plate(ctx, tone(colour, -0.3), 'M-8-9H8l3.6 5v15L8 15.6H-8L-11.6 11V-4z');
  plate(ctx, colour, 'M-6.6-8H6.6l3 5V6L7 8H-7l-2.6-2v-9z');
  plate(ctx, '#16202c', 'M-6-5.6H6l1.4 2.6L6 1.4H-6L-7.4-3z');
  drawEyes(ctx, look, -2, GOLD);
  drawStripes(ctx, box(-7, 3.4, 14, 3, 0.6));
  drawEngine(ctx, look, 11.8, 12, 6);
  mirrored(ctx, () => {
    plate(ctx, STEEL, circle(2.3, 10.4, 7));
    fill(ctx, INK, circle(1.4, 10.4, 7));
    drawRivets(ctx, [8.4, -2], [8.4, 2]);
  });

  repeat(7, (tooth) => placed(ctx, tooth * 4.2 - 12.6, -14, () => plate(ctx, '#f1f5fa', 'M-2.1 0L0-5.4 2.1 0z')));
  const reel = box(-15, -15, 30, 7.4, 1);
  plate(ctx, '#20252c', reel);
  ctx.save();
  ctx.clip(reel);
  repeat(9, (blade) => {
    const x = (blade + frame / TREAD_FRAMES) * 4.2 - 21;
    plate(ctx, STEEL, `M${x}-15.4h1.6q3 3 3.4 8.2h-1.6q-.4-5-3.4-8.2z`);
  });
  ctx.restore();
  mirrored(ctx, () => plate(ctx, colour, 'M13.6-15l1.6-4.6L16.8-15v8.4l-3.2 1.2z'));
  drawWear(ctx, look);
};

/** An ironclad with a shark's grin. It never turns side on, so its turrets sit at its two ends. */
export const drawGunboat: TankPainter = (ctx, look, frame) => {
  const hull = 'M0-22C8-17 13-9 13 0v12q0 7-6 8H-7q-6-1-6-8V0C-13-9-8-17 0-22z';
  stroke(ctx, '#d6f4ff60', 3.4 + frame * 0.5, hull);
  softShadow(ctx, hull);
  mirrored(ctx, () => {
    for (const y of [-4, 2, 8]) placed(ctx, 9, y, () => drawBarrel(ctx, IRON, 2.2, 7.6), 0.25);
  });
  plate(ctx, look.enraged ? '#7a3b4a' : '#44566e', hull);
  placed(ctx, 0, 0.4, () => plate(ctx, '#b8905a', hull), 0, 0.82);
  ctx.save();
  ctx.clip(new Path2D(hull));
  repeat(7, (plank) => stroke(ctx, '#0003', 0.4, `M${plank * 2.8 - 8.4}-12v28`));
  fill(ctx, '#8c1626', 'M-12-8L0-15l12 7v-16h-24z');
  mirrored(ctx, () =>
    repeat(4, (tooth) => placed(ctx, 0.2 + tooth * 2.4, tooth * 2.5 - 20.4, () => fill(ctx, WHITE, 'M0-1l3 3-3.8 2z'))),
  );
  ctx.restore();
  plate(ctx, '#dfe6ee', 'M-5-8H5l3.4 3.4V8L6 10H-6l-2.4-2V-4.6z');
  plate(ctx, '#16202c', 'M-4.6-6.4h9.2L7-3.8V-.6H-7v-3.2z');
  drawEyes(ctx, look, -3.2, FROST);
  drawEngine(ctx, look, 4.8, 10, 6);
  mirrored(ctx, () => drawRivets(ctx, [11.6, -1], [11.8, 5], [11.8, 11], [8, 18]));
  drawWear(ctx, look);
};

/** An armoured mole: a drill for a nose, and digging claws. */
export const drawBurrower: TankPainter = (ctx, look, frame) => {
  const colour = look.enraged ? '#c0485e' : '#9a5fc4';
  softShadow(ctx, circle(13, 0, 2));
  mirrored(ctx, () => {
    for (const [y, size] of [
      [-1, 1.15],
      [10, 0.9],
    ] as const) {
      const claw = () => {
        repeat(3, (nail) =>
          placed(ctx, 0, 0, () => plate(ctx, '#f3e6c8', 'M-1.4-2Q-1-6 1-8.4L1.4-2z'), (nail - 1) / 10),
        );
        plate(ctx, tone(colour, -0.25), circle(3.4));
      };
      placed(ctx, 10, y, claw, 0.14 + y / 70 + frame / 60, size);
    }
  });
  [12, 7, 2].forEach((y, ring) => {
    const half = 8.4 + ring * 1.5;
    plate(ctx, tone(colour, ring * 0.12 - 0.24), box(-half, y - 7, 2 * half, 11.4, 5.4));
    mirrored(ctx, () => drawRivets(ctx, [half - 2.4, y + 1.4]));
  });
  drawEngine(ctx, look, 9, 10, 6);
  plate(ctx, '#1d1428', box(-7.4, -2.4, 14.8, 5.6, 2.6));
  drawEyes(ctx, look, 0.6, GOLD);

  const drill = 'M0-21L9-5.4Q0-2.6-9-5.4z';
  plate(ctx, '#dfe6ee', drill);
  ctx.save();
  ctx.clip(new Path2D(drill));
  repeat(6, (turn) => stroke(ctx, IRON, 1.3, `M-10 ${(turn + frame / TREAD_FRAMES) * 4 - 22}q10 1 20-5`));
  fill(ctx, '#0003', 'M0-21L9-5.4 3-3z');
  ctx.restore();
  plate(ctx, GOLD, 'M-9.6-6.4Q0-4 9.6-6.4v2.2Q0-1.6-9.6-4.2z');
  drawWear(ctx, look);
};

/** A plough on skis, crusted with ice, with mortars on its shoulders. */
export const drawIcebreaker: TankPainter = (ctx, look) => {
  const colour = look.enraged ? '#6a4fc0' : '#2b62b8';
  softShadow(ctx, square(13, 4));
  mirrored(ctx, () => {
    plate(ctx, STEEL, 'M12-6h3.6v20L13.8 18 12 14z');
    repeat(3, (spike) =>
      placed(ctx, 10, spike * 5, () => plate(ctx, '#c8f2ff', 'M-2 0l.4-6L0-9.4 1.8-6 2 0z'), 0.24 + spike / 18),
    );
  });
  plate(ctx, colour, 'M-12-8h24v17l-5 6.6H-7L-12 9z');
  plate(ctx, tone(colour, 0.25), 'M-8-8H8V4L5 7H-5L-8 4z');
  plate(ctx, '#0e1a30', 'M-7-4.6L0-6.6l7 2v5H-7z');
  drawEyes(ctx, look, -2.2, FROST);
  drawEngine(ctx, look, 11, 10, 6);
  mirrored(ctx, () => {
    plate(ctx, '#e4f0fa', circle(3.7, 7.6, 4.8));
    fill(ctx, INK, circle(2.4, 7.6, 4.8));
    placed(ctx, 7.6, 5, () => glow(ctx, FROST, 2));
  });
  mirrored(ctx, () => {
    plate(ctx, '#9fe4ff', 'M4-12l4.4-7.6L10-9zM10-9l5.4-7L15-6z');
    plate(ctx, '#f1f8ff', 'M0-22Q3-11 14-9.6L19-13q0 7-4 9.6Q6-4.6 0-8.6z');
    stroke(ctx, colour, 1.1, 'M1.4-11.4Q7-6.8 15-6.4');
  });
  fill(ctx, '#2b62b840', 'M0-22Q3-11 14-9.6L19-13q0 7-4 9.6Q6-4.6 0-8.6z');
  drawWear(ctx, look);
};

/** On a boss, a turret is drawn this much smaller than the quarter that it stands for. */
export const TURRET_SCALE = 0.85;

/** A boss's gun, which is shot off by itself. */
export const drawTurret: TankPainter = (ctx, { damage }) => {
  softShadow(ctx, circle(6.4));
  plate(ctx, '#2a2e3b', star(8, 7.6, 6.4));
  for (const x of [-1.7, 1.7]) placed(ctx, x, 0, () => drawBarrel(ctx, IRON, 2, 10));
  plate(ctx, '#aab5c6', 'M-3-4h6l1.8 2.6v3.8L2.6 4.8h-5.2L-4.8 2.4v-3.8z');
  placed(ctx, 0, 0.6, () => drawLamp(ctx, DANGER, 1.5));
  drawCracks(ctx, damage);
};

/** What a turret leaves behind. */
export function drawMounting(ctx: Ctx): void {
  plate(ctx, '#4a5163', star(7, 5.4, 3.8));
  fill(ctx, INK, circle(3));
  glow(ctx, EMBER, 3);
}

/** The heap of earth over a boss that is tunnelling. */
export function drawMound(ctx: Ctx, time: number): void {
  softShadow(ctx, circle(9));
  repeat(14, (clod) => {
    const distance = 11 - clod * 0.75 + Math.sin((time + noise(clod)) * 2 * Math.PI);
    const draw = () => plate(ctx, tone('#c9a066', clod * 0.035 - 0.3), circle(2.4 + 1.6 * noise(clod), 0, distance));
    placed(ctx, 0, 0, draw, clod * 0.382);
  });
  placed(ctx, 0, 0, () => plate(ctx, '#dfe6ee', star(3, 4.4, 2)), time / 3);
}
