import { KINDLING_TICKS, MINE_ARMING_TICKS, MINE_REACH } from '../../game/combat/hazards.ts';
import type { Point } from '../../game/geometry.ts';
import { isHull } from '../../game/kinds.ts';
import { isOwnHazard } from '../../game/queries.ts';
import type { Hazard } from '../../game/state.ts';
import { PIXEL } from '../../game/units.ts';
import { circle, glow, stroke } from '../art/shapes.ts';
import { blit, frameAt, loop, timerOpacity, type Overlay } from '../blit.ts';
import { shake } from '../effects.ts';
import { leaveRemnant } from '../remains.ts';
import { INK, WHITE } from '../palette.ts';
import { between } from '../view.ts';
import { drawEmbers, drawGroundFire } from '../art/tanks/elites.ts';
import { drawMine } from '../art/tanks/enemies.ts';
import { drawBlast, drawBurningBarrel, drawCross, drawShell, WARNING, WARNING_EDGE } from '../art/hazards.ts';
import { blitPosed, createParticles, createZones, sheetsBy, strokePath, tracePath, turnsTowards } from './drawing.ts';

const ARC_HEIGHT = 36 * PIXEL;
const ARC_STEPS = 12;
const BLAST_TICKS = 36;
/** A larger one is scaled up, since its frames would take tens of megabytes on a tablet. */
const LARGEST_BAKED_BLAST = 24 * PIXEL;
/** A blast opens with a flash, which reduced motion skips. */
const FLASH_TICKS = 6;

/** Where a shell is shown, this far through its flight. Near the top edge it flies lower, to stay in sight. */
function onArc({ from, x, y }: Hazard, share: number): Point {
  const groundY = between(from!.y, y, share);
  const height = Math.min(ARC_HEIGHT, (from!.y + y) / 3) * 4 * share * (1 - share);
  return { x: between(from!.x, x, share), y: groundY - height };
}

/** Mines, shells, fires and burning barrels, and every blast but an upgrade's. */
export const hazardOverlay: Overlay = (gfx) => {
  const { scene, atlas } = gfx;
  const zones = createZones(gfx);
  const particles = createParticles(gfx);
  const blasts = sheetsBy((radius: number) =>
    atlas.animation(1.35 * radius, 12, (ctx, time) => drawBlast(ctx, radius, time)),
  );
  const cross = atlas.sheet(6, 1, drawCross);
  const shell = atlas.sheet(8, 1, drawShell);
  const shadow = atlas.sheet(5, 1, (ctx) => glow(ctx, INK, 5));
  const barrel = atlas.animation(13, 6, drawBurningBarrel);
  const embers = atlas.sheet(8, 1, drawEmbers);
  const fire = atlas.animation(11, 6, drawGroundFire);
  const unarmedMine = atlas.sheet(6, 1, (ctx) => drawMine(ctx, false));
  const armedMine = atlas.animation(11, 8, (ctx, time) => {
    glow(ctx, WARNING, 9);
    ctx.globalAlpha = 1 - time ** 2;
    stroke(ctx, '#ff8fa0', 0.9, circle(between(6.5, MINE_REACH / PIXEL, time)));
    ctx.globalAlpha = 1;
    drawMine(ctx, true);
  });

  const progress = ({ age, lifetime }: Hazard) => Math.min((age + gfx.time - scene.clock) / lifetime, 0.999);

  function drawZone(hazard: Hazard, opacity = 1): void {
    const zone = zones(hazard.radius);
    blit(gfx, zone, frameAt(zone, progress(hazard)), hazard.x, hazard.y, opacity);
  }

  function drawFlight(hazard: Hazard): void {
    const share = progress(hazard);
    tracePath(
      gfx,
      Array.from({ length: ARC_STEPS + 1 }, (_, step) => onArc(hazard, between(1, share, step / ARC_STEPS))),
    );
    strokePath(gfx, WHITE, 0.6, WARNING_EDGE, 2);
    blit(gfx, shadow, 0, between(hazard.from!.x, hazard.x, share), between(hazard.from!.y, hazard.y, share));
    const at = onArc(hazard, share);
    const turns = turnsTowards(at, onArc(hazard, share + 0.01));
    blitPosed(gfx, shell, 0, { ...at, turns, scale: 0.85 + 2 * share * (1 - share) });
  }

  const layers: Record<Hazard['kind'], { ground(hazard: Hazard): void; top?(hazard: Hazard): void }> = {
    mine: {
      ground({ x, y, age, lifetime }) {
        const sheet = age < MINE_ARMING_TICKS ? unarmedMine : armedMine;
        blit(gfx, sheet, loop(gfx, sheet, 6), x, y, timerOpacity(gfx, lifetime - age));
      },
    },
    shell: {
      ground(hazard) {
        drawZone(hazard);
        blit(gfx, cross, 0, hazard.x, hazard.y);
      },
      top: drawFlight,
    },
    fire: {
      ground({ x, y, id, age, lifetime }) {
        const sheet = age < KINDLING_TICKS ? embers : fire;
        // It dies down only in its last moment, since it harms to the end.
        blit(gfx, sheet, (loop(gfx, sheet, 4) + id) % sheet.length, x, y, 0.4 + (lifetime - age) / 20);
      },
    },
    // Barrels burn in heaps, and their zones add up.
    barrel: {
      ground: (hazard) => drawZone(hazard, 0.55),
      top: ({ x, y }) => blit(gfx, barrel, loop(gfx, barrel, 3), x, y),
    },
  };

  return {
    onEvent(event) {
      if (event.type !== 'blast' || isHull(event.attacker)) return;
      const { x, y, radius } = event;
      const bakedRadius = Math.min(radius, LARGEST_BAKED_BLAST);
      particles.add(
        blasts(bakedRadius / PIXEL),
        { x, y, scale: radius / bakedRadius },
        BLAST_TICKS,
        scene.options.reducedMotion ? FLASH_TICKS : 0,
      );
      leaveRemnant(scene.remains, event);
      shake(scene, radius / 8);
    },
    ground() {
      for (const hazard of scene.state.hazards) if (!isOwnHazard(hazard)) layers[hazard.kind].ground(hazard);
    },
    marks: particles.draw,
    top() {
      for (const hazard of scene.state.hazards) if (!isOwnHazard(hazard)) layers[hazard.kind].top?.(hazard);
    },
  };
};
