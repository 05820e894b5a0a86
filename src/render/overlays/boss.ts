import { isBuried } from '../../game/actions.ts';
import { type Boss } from '../../game/bosses/bosses.ts';
import type { MoveName } from '../../game/bosses/moves.ts';
import { DOWN, moved, type Point } from '../../game/geometry.ts';
import { isBossKind, type BossKind } from '../../game/kinds.ts';
import { CELL, PIXEL } from '../../game/units.ts';
import { glow, placed, repeat } from '../art/shapes.ts';
import { DAMAGE_LEVELS, damageShown, TREAD_FRAMES, type TankLook } from '../art/tanks/model.ts';
import { baked, type Sheet } from '../atlas.ts';
import { blit, loop, type Graphics, type Overlay } from '../blit.ts';
import { INK } from '../palette.ts';
import { actionProgress, type Actor } from '../scene.ts';
import { drawMound, drawTurret, TURRET_SCALE } from '../art/tanks/bosses.ts';
import { drawCountdown, WARNING } from '../art/hazards.ts';
import { drawCrown } from '../art/tanks/iron-king.ts';
import { drawLamp } from '../art/tanks/parts.ts';
import { drawTank } from '../art/tanks/tanks.ts';
import { CROWNED_AT, LANDS_AT, POSTURES, STAGINGS, stillToFall } from './boss-pose.ts';
import { blitPosed, sheetsBy, turnsTowards, type Pose } from './drawing.ts';

const FLASH_TICKS = 8;
/** The share of a turn still to be made after each tick. */
const TURN_EASING = 0.8;
const CROWN_HEIGHT = 8.6 * PIXEL;

export const bossActorIn = ({ scene }: Graphics) =>
  scene.actors.find((actor): actor is Actor & { tank: Boss } => isBossKind(actor.tank.kind));

/** A boss that has made `turns` from looking down the field. */
export const bossSheet = ({ atlas }: Graphics, { turns = 0, ...look }: TankLook & { kind: BossKind; turns?: number }) =>
  atlas.sheet(25, look.exposed ? 1 : TREAD_FRAMES, (ctx, frame) =>
    placed(ctx, 0, 0, () => drawTank(ctx, look, frame), STAGINGS[look.kind].turns ? turns + 0.5 : 0),
  );

/** The boss itself, with its turrets and its crown. It lies under the tanks, so that it never hides yours. */
export const bossOverlay: Overlay = (gfx) => {
  const { ctx, scene, atlas } = gfx;
  const { reducedMotion } = scene.options;
  const kind = scene.state.setup.level.boss!;
  const turretHits = scene.state.rules.tanks.turret.hits;
  const bodies = sheetsBy((look: string) => bossSheet(gfx, JSON.parse(look)));
  const turrets = sheetsBy((damage: number) =>
    atlas.directional(12, 1, (ctx) =>
      placed(ctx, 0, 0, () => drawTurret(ctx, { kind: 'turret', damage }, 0), 0, TURRET_SCALE),
    ),
  );
  const health = atlas.sheet(10, 1, (ctx, left) => drawCountdown(ctx, 7.4, 1 - left / turretHits));
  const charge = atlas.animation(8, 4, (ctx, time) => drawLamp(ctx, WARNING, 2.4 + time));
  const crowns = sheetsBy((tilt: number) => atlas.sheet(17, 1, (ctx) => placed(ctx, 0, 0, () => drawCrown(ctx), tilt)));
  const mound = atlas.animation(19, 8, drawMound);
  const shadow = atlas.sheet(26, 1, (ctx) => glow(ctx, INK, 26));
  /** When each tank was last harmed, by its id. Plating passes its hits on to the boss. */
  const struckAt = new Map<number, number>();
  let turns = STAGINGS[kind].turns ? ((bossActorIn(gfx)?.tank.facing ?? DOWN) - DOWN) / 4 : 0;

  const bodyOf = (damage: number, exposed: boolean, enraged: boolean, quarters = 0) =>
    bodies(JSON.stringify({ kind, damage, exposed, enraged, bareheaded: true, turns: quarters / 4 }));

  // A boss is slow to draw, so the atlas is told of each look in time to bake it ahead.
  repeat(DAMAGE_LEVELS, (damage) => {
    turrets(damage);
    for (const exposed of [false, true]) for (const enraged of [false, true]) bodyOf(damage, exposed, enraged);
  });
  for (const guard of scene.state.rules.bosses[kind].guards) baked(gfx.sprites.enemy(scene, guard));

  function turn({ action, facing, target, ...at }: Boss): void {
    const isSliding = action === 'aimSlide' || action === 'slide';
    const hasArrived = target?.x === at.x && target.y === at.y;
    if (isSliding && hasArrived) return;
    const wanted = isSliding ? turnsTowards(at, target!) - 0.5 : (facing - DOWN) / 4;
    const gap = wanted - turns - Math.round(wanted - turns);
    turns = Math.abs(gap) < 0.004 ? wanted : turns + gap * (1 - TURN_EASING);
  }

  /** Drawn twice over for a moment after a hit, which lights it up. */
  function blitStruck(id: number, ...sprite: [sheet: Sheet, frame: number, pose: Pose]): void {
    blitPosed(gfx, ...sprite);
    const flash = 1 - (gfx.time - (struckAt.get(id) ?? -Infinity)) / FLASH_TICKS;
    if (flash <= 0 || reducedMotion) return;
    ctx.globalCompositeOperation = 'lighter';
    blitPosed(gfx, sprite[0], sprite[1], { ...sprite[2], opacity: 0.7 * flash });
    ctx.globalCompositeOperation = 'source-over';
  }

  function drawTurrets(boss: Boss, body: Required<Pose>): void {
    const spread = STAGINGS[boss.kind].turretSpread * body.scale;
    for (const { tank } of scene.actors) {
      if (tank.kind !== 'turret') continue;
      const side: Point = { x: Math.sign(tank.x - boss.x), y: Math.sign(tank.y - boss.y) };
      const pose = { ...body, turns: 0, x: body.x + side.x * spread, y: body.y + side.y * spread };
      if (boss.action !== 'enter') blit(gfx, health, tank.hitsLeft, pose.x, pose.y);
      blitStruck(tank.id, turrets(damageShown(turretHits, tank.hitsLeft)), tank.facing, pose);
      if (tank.action === 'aim') blitPosed(gfx, charge, loop(gfx, charge, 3), moved(pose, tank.facing, CELL));
    }
  }

  /** It comes down on him as he enters, and slips further with each beating. */
  function drawCrownOn({ action }: Boss, body: Required<Pose>, progress: number, damage: number): void {
    const falling = action === 'enter' ? stillToFall(progress, LANDS_AT, CROWNED_AT) : 0;
    blitPosed(gfx, crowns(-0.012 * damage - (action === 'exposed' ? 0.03 : 0)), 0, {
      x: body.x,
      y: body.y - CROWN_HEIGHT * body.scale - (reducedMotion ? 0 : 14 * PIXEL * falling),
      scale: body.scale + (reducedMotion ? 0 : 1.2 * falling),
      opacity: body.opacity * Math.min(1, 12 * (1 - falling)),
    });
  }

  return {
    onEvent(event) {
      if (event.type !== 'tankHit' || event.effect !== 'damaged') return;
      const struck = scene.state.tanks.find(({ id }) => id === event.tankId);
      struckAt.set(struck?.kind === 'plating' ? struck.parentId : event.tankId, scene.clock);
    },
    onTick() {
      const boss = bossActorIn(gfx)?.tank;
      if (boss && STAGINGS[boss.kind].turns) turn(boss);
    },
    ground() {
      const actor = bossActorIn(gfx);
      if (!actor) return;
      const { tank: boss, shownX, shownY } = actor;
      const { action } = boss;
      const progress = actionProgress(actor);
      const posture = POSTURES[action as MoveName](progress, STAGINGS[kind]);
      const { opacity = 1 } = posture;
      const { scale = 1, lift = 0, tremble = 0 } = reducedMotion ? {} : posture;
      const x = shownX + tremble * PIXEL * Math.sin(gfx.time * 1.9);
      const body = { x, y: shownY - lift, turns, scale, opacity };

      if (lift > 0) blit(gfx, shadow, 0, shownX, shownY, progress / LANDS_AT);
      if (posture.mound) blit(gfx, mound, loop(gfx, mound, 2), x, shownY, isBuried(boss) ? 1 : progress);
      if (opacity === 0) return;
      const damage = damageShown(scene.state.rules.tanks[kind].hits, boss.hitsLeft);
      const exposed = action === 'exposed' || action === 'dying';
      // It is baked facing the nearest way of four, so that it is resampled only as it turns.
      const quarters = Math.round(4 * turns);
      const sheet = bodyOf(damage, exposed, boss.phase > 0, quarters & 3);
      blitStruck(boss.id, sheet, loop(gfx, sheet, 4), { ...body, turns: turns - quarters / 4 });
      if (STAGINGS[kind].crowned) drawCrownOn(boss, body, progress, damage);
      drawTurrets(boss, body);
    },
  };
};
