import type { GameEvent } from '../../game/events.ts';
import { nearestTo, type Point } from '../../game/geometry.ts';
import { isHull } from '../../game/kinds.ts';
import { buildOf, isOwnHazard } from '../../game/queries.ts';
import type { Hazard } from '../../game/state.ts';
import { CELL, PIXEL, TANK } from '../../game/units.ts';
import type { BuildPart, PartName } from '../../game/upgrades/builds.ts';
import { drawFrost } from '../art/pick-ups.ts';
import { circle, fill, noise, placed, plate, square, TURN } from '../art/shapes.ts';
import { blit, pixels, type Overlay } from '../blit.ts';
import { addEffect, shake } from '../effects.ts';
import { FROST, GOLD, INK, WHITE } from '../palette.ts';
import { between } from '../view.ts';
import { EMBLEMS } from '../art/emblems.ts';
import { BRICK, drawPlane, drawRocket, ENERGY, FLAME, GROUP_COLOURS, SPARK } from '../art/emblems/parts.ts';
import { drawOwnBlast, drawShards } from '../art/tanks/fittings.ts';
import { dronesAbout, sentryAbove } from './builds.ts';
import { blitTurned, createParticles, rotating, sheetsBy, strokePath, tracePath, turnsTowards } from './drawing.ts';

type Fired = Extract<GameEvent, { type: 'upgradeFired' }>;

/** Something brief, drawn by its age from 0 to 1. */
interface Playing {
  start: number;
  ticks: number;
  draw(age: number): void;
}

/** More bolts and rings than this are a tangle, and slow to draw. The oldest give way. */
const MOST_LINES = 3;
const BLAST_TICKS = 20;
const BAKED_BLAST = 26 * PIXEL;
/** A blast opens with a flash, which reduced motion skips. */
const FLASH_TICKS = 8;
const BOLT_STEP = 7 * PIXEL;
const HELPFUL: readonly Fired['effect'][] = ['mend', 'fortify', 'heal', 'supply', 'armour', 'shield'];
/** These help so often that saying so would hide the tank. */
const QUIET: readonly PartName[] = ['juggernaut', 'ram4'];

const hasEmblem = (name: PartName): name is BuildPart => name in EMBLEMS;

/** The same way, by a crooked line. */
const jagged = (path: Point[]) =>
  path.flatMap((to, leg) => {
    const from = path[leg - 1];
    const steps = from ? Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / BOLT_STEP) : 0;
    const kinks = Array.from({ length: Math.max(steps - 1, 0) }, (_, step) => ({
      x: between(from!.x, to.x, (step + 1) / steps) + (noise(to.x + step) - 0.5) * BOLT_STEP,
      y: between(from!.y, to.y, (step + 1) / steps) + (noise(to.y - step) - 0.5) * BOLT_STEP,
    }));
    return [...kinks, to];
  });

/** What upgrades do as they act. All of it lies under the warnings and the shots. */
export const deviceOverlay: Overlay = (gfx) => {
  const { scene, atlas, ctx } = gfx;
  const particles = createParticles(gfx);
  const blasts = sheetsBy((radius: number) =>
    atlas.animation(radius + 1, 8, (pen, time) => drawOwnBlast(pen, radius, time)),
  );
  const shards = atlas.animation(20, 6, drawShards);
  const ice = atlas.sheet(10, 1, drawFrost);
  const hailstone = atlas.sheet(5, 1, (pen) => plate(pen, FROST, circle(3.5)));
  const planeShadow = atlas.sheet(19, 1, (pen) => {
    placed(pen, 0, 0, () => drawPlane(pen), 0, 1.7);
    pen.globalCompositeOperation = 'source-in';
    fill(pen, `${INK}40`, square(19));
  });
  const rocket = rotating(gfx, 10, drawRocket);
  const emblems = sheetsBy((name: BuildPart) =>
    atlas.sheet(8, 1, (pen) => placed(pen, 0, 0, () => EMBLEMS[name](pen), 0, 0.6)),
  );

  let pictures: Playing[] = [];
  let lines: Playing[] = [];
  const frozen = new Set<number>();

  const play = (ticks: number, draw: Playing['draw']) => pictures.push({ start: scene.clock, ticks, draw });
  const isLive = ({ start, ticks }: Playing) => start + ticks > scene.clock;

  function playLine(ticks: number, stroke: Playing['draw']): void {
    function draw(age: number) {
      ctx.globalAlpha = 1 - age * age;
      stroke(age);
      ctx.globalAlpha = 1;
    }
    lines = [...lines, { start: scene.clock, ticks, draw }].slice(-MOST_LINES);
  }

  function beam(path: Point[], colour: string, width: number): void {
    playLine(16, () => {
      tracePath(gfx, path);
      strokePath(gfx, WHITE, width, colour);
    });
  }

  function ring({ x, y }: Point, reach: number, colour: string, shrinks = false): void {
    playLine(28, (age) => {
      const radius = scene.options.reducedMotion ? reach : reach * (shrinks ? (1 - age) ** 2 : age * (2 - age));
      ctx.beginPath();
      ctx.arc(pixels(gfx, x), pixels(gfx, y), pixels(gfx, radius), 0, TURN);
      ctx.strokeStyle = colour;
      ctx.lineWidth = pixels(gfx, 1.4 * PIXEL);
      ctx.stroke();
    });
  }

  /** Says which upgrade it was, by the picture on its card. */
  function announce({ name }: Fired, { x, y }: Point): void {
    if (!hasEmblem(name)) return;
    play(60, (age) => {
      const rise = scene.options.reducedMotion ? 0 : age * 2 * CELL;
      blit(gfx, emblems(name), 0, x, y - TANK - rise, 3 * (1 - age));
    });
  }

  function showZap(event: Fired): void {
    const { name, seat, reached } = event;
    const [first] = reached as [Point];
    if (name === 'saws') return addEffect(scene, 'sparks', first);
    if (name === 'sentry') return beam([sentryAbove(event), first], GROUP_COLOURS.base, 0.9);
    if (name === 'tether') return reached.forEach((at) => beam(jagged([event, at]), SPARK, 0.8));
    const drones = name === 'drone' ? dronesAbout(gfx, event, buildOf(scene.state, { seat }).levels.drone) : [];
    const from = name === 'storm' ? { x: first.x + TANK, y: first.y - 5 * TANK } : (nearestTo(first, drones) ?? event);
    beam(jagged([from, ...reached]), SPARK, name === 'storm' || name === 'arcLance' ? 1.6 : 0.8);
  }

  function showHarm(event: Fired): void {
    const { name, reached } = event;
    if (name === 'jackpot') announce(event, event);
    for (const at of reached) {
      if (name === 'hail') play(10, (age) => blit(gfx, hailstone, 0, at.x, at.y - 2 * TANK * (1 - age)));
      if (name === 'hail' || name === 'frost4') particles.add(shards, at, 24);
      else if (name === 'drill') beam([event, at], BRICK, 0.6);
      else if (name === 'jackpot') beam([event, at], GOLD, 1);
      else addEffect(scene, 'sparks', at);
    }
  }

  function showPush({ name, reach, reached, x, y }: Fired): void {
    if (name === 'vortex') ring({ x, y }, reach, SPARK, true);
    else if (reach > 0) ring({ x, y }, reach, BRICK);
    for (const at of reached) addEffect(scene, 'debris', at);
  }

  function showFreeze(event: Fired): void {
    const { reach, reached } = event;
    if (reach > 0) ring(event, Math.min(reach, 30 * CELL), FROST);
    for (const at of reached) {
      const tank = scene.state.tanks.find(({ x, y }) => x + TANK / 2 === at.x && y + TANK / 2 === at.y);
      if (tank) frozen.add(tank.id);
      else particles.add(shards, at, 24);
    }
  }

  /** Only the planes' shadows cross the field, so that they hide nothing. */
  function showAirStrike({ x }: Point): void {
    const height = scene.state.field.rows * CELL;
    play(56, (age) => {
      for (const wing of [-1, 0, 1]) {
        blit(gfx, planeShadow, 0, x + wing * 3 * TANK, between(height + TANK, -4 * TANK, age) + wing * wing * TANK);
      }
    });
  }

  function showDevice(event: Fired): void {
    const { name, effect, reached } = event;
    if (effect === 'zap') showZap(event);
    else if (effect === 'freeze') showFreeze(event);
    else if (effect === 'harm') showHarm(event);
    else if (effect === 'push') showPush(event);
    else if (effect === 'chill' && name === 'frost') ring(event, event.reach, FROST);
    else if (effect === 'burn' && name === 'meteor') ring(event, event.reach, FLAME);
    else if (effect === 'taunt') ring(event, event.reach, GOLD);
    else if (effect === 'loot' || (effect === 'recharge' && name === 'refuel')) announce(event, event);
    else if (effect === 'intercept') {
      beam([event, ...reached], GROUP_COLOURS.support, 0.5);
      addEffect(scene, 'sparks', reached[0]!);
    } else if (effect === 'ram') {
      addEffect(scene, 'debris', reached[0]!);
      shake(scene, 4);
    } else if (effect === 'rescue') {
      beam([...reached, event], GOLD, 1.2);
      announce(event, event);
    } else if (effect === 'absorb') {
      ring(event, 2 * TANK, ENERGY);
      announce(event, event);
    } else if (HELPFUL.includes(effect) && !QUIET.includes(name)) {
      for (const at of reached) {
        announce(event, at);
        ring(at, 1.5 * TANK, GOLD);
      }
    } else if (name === 'airStrike' && !scene.options.reducedMotion) showAirStrike(event);
  }

  function drawShell({ from, x, y, age, lifetime }: Hazard): void {
    const onArc = (share: number) => ({
      x: between(from!.x, x, share),
      y: between(from!.y, y, share) - 6 * TANK * share * (1 - share),
    });
    const share = (age + gfx.time - scene.clock) / lifetime;
    const at = onArc(share);
    blitTurned(gfx, rocket, at, turnsTowards(at, onArc(share + 0.01)));
  }

  return {
    onEvent(event) {
      if (event.type === 'upgradeFired' && event.seat >= 0) showDevice(event);
      else if (event.type === 'tankDestroyed' && frozen.delete(event.tankId)) particles.add(shards, event, 24);
      else if (event.type === 'blast' && isHull(event.attacker)) {
        const radius = Math.min(event.radius, BAKED_BLAST);
        const pose = { x: event.x, y: event.y, scale: event.radius / radius };
        particles.add(blasts(radius / PIXEL), pose, BLAST_TICKS, scene.options.reducedMotion ? FLASH_TICKS : 0);
      }
    },
    onTick() {
      pictures = pictures.filter(isLive);
      lines = lines.filter(isLive);
      for (const { id, stun } of scene.state.tanks) if (stun === 0) frozen.delete(id);
    },
    marks() {
      for (const { tank, hidden, shownX, shownY } of scene.actors) {
        if (frozen.has(tank.id) && !hidden) blit(gfx, ice, 0, shownX, shownY);
      }
      particles.draw();
      for (const { start, ticks, draw } of lines.concat(pictures)) draw(Math.min((gfx.time - start) / ticks, 1));
      for (const hazard of scene.state.hazards) if (hazard.kind === 'shell' && isOwnHazard(hazard)) drawShell(hazard);
    },
  };
};
