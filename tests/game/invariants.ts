import { isBuried } from '../../src/game/actions.ts';
import { MOST_GUARDS } from '../../src/game/bosses/moves.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { DIRECTIONS, type Point } from '../../src/game/geometry.ts';
import { GOALS } from '../../src/game/goals/goals.ts';
import { DASH, makeInput, NO_INPUT, type Input } from '../../src/game/input.ts';
import { isBossKind, isEnemyKind } from '../../src/game/kinds.ts';
import { specOf } from '../../src/game/queries.ts';
import { MAX_ENEMIES_AT_ONCE, MAX_WAVE_ENEMIES } from '../../src/game/setup.ts';
import { oneIn, randomBelow } from '../../src/game/random.ts';
import type { State, Tank } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { BARREL, BASE, BRICK, STEEL, TREE, WATER } from '../../src/game/terrain.ts';
import { CELL, TANK } from '../../src/game/units.ts';

// Nothing here asks the simulation's own collision code, which is what is being checked.
const SOLID = new Set<number>([BRICK, STEEL, WATER, TREE, BASE, BARREL]);

/** Throws if the state is one that no battle may ever reach. Quick enough for every tick. */
export function checkInvariants(state: State): void {
  const breach =
    fieldBreach(state) ??
    tankBreach(state) ??
    bulletBreach(state) ??
    hazardBreach(state) ??
    seatBreach(state) ??
    runBreach(state);
  if (breach) throw new Error(`At tick ${state.tick} of seed ${state.setup.seed}: ${breach}`);
}

/** Whether a tank with this top-left corner would touch solid terrain or the edge. */
export function touchesSolid({ field }: State, x: number, y: number, hovers = false): boolean {
  if (x < 0 || y < 0 || x + TANK > field.columns * CELL || y + TANK > field.rows * CELL) return true;
  for (let row = Math.floor(y / CELL); row * CELL < y + TANK; row++) {
    for (let column = Math.floor(x / CELL); column * CELL < x + TANK; column++) {
      const terrain = field.cells[row * field.columns + column]!;
      if (SOLID.has(terrain) && !(hovers && terrain === WATER)) return true;
    }
  }
  return false;
}

const areOneBody = (a: Tank, b: Tank) => a === b || a.parentId === b.id || b.parentId === a.id;

/** Whether the tank, moved to this corner, would touch another. */
export const touchesTank = (state: State, tank: Tank, x: number, y: number) =>
  state.tanks.some(
    (other) =>
      !areOneBody(tank, other) && !isBuried(other) && Math.abs(other.x - x) < TANK && Math.abs(other.y - y) < TANK,
  );

const areCounts = (...values: number[]) => values.every((value) => Number.isInteger(value) && value >= 0);

function fieldBreach(state: State): string | undefined {
  const { cells, pieces } = state.field;
  for (let index = 0; index < cells.length; index++) {
    if ((cells[index] === BRICK) !== (pieces[index] !== 0)) return `cell ${index} and its brick pieces disagree`;
  }
  const { baseHitsLeft, fortified, frozen, nextArrival, enemiesArrived, vacancies, rules } = state;
  if (!areCounts(baseHitsLeft, state.baseGrace, fortified, frozen, nextArrival, ...vacancies))
    return 'a timer is not a count';
  if (state.crate && touchesSolid(state, state.crate.x, state.crate.y)) return 'the crate lies in solid terrain';
  if (enemiesArrived > rules.enemies.length && !GOALS[rules.goal].endless && !state.setup.run?.waves)
    return 'more enemies arrived than the level has';
  return undefined;
}

function tankBreach(state: State): string | undefined {
  for (const tank of state.tanks) {
    const { id, x, y, appearing, shield, stun, slide, reload, keptTap, hitsLeft } = tank;
    const body = state.tanks.find((other) => other.id === (tank.parentId || id));
    if (!body) return `tank ${id} is part of a boss that is gone`;
    if (isBuried(tank)) continue;
    if (touchesSolid(state, x, y, specOf(state, body).hovers))
      return `tank ${id} overlaps terrain or the edge at ${x}, ${y}`;
    if (touchesTank(state, tank, x, y)) return `tank ${id} overlaps another at ${x}, ${y}`;
    if (
      !areCounts(
        x,
        y,
        appearing,
        shield,
        stun,
        slide,
        reload,
        keptTap,
        tank.timer,
        hitsLeft - (isBossKind(tank.kind) ? 0 : 1),
      )
    ) {
      return `tank ${id} has a figure that is not a count: ${JSON.stringify(tank)}`;
    }
  }
  const enemies = state.tanks.filter((tank) => isEnemyKind(tank.kind)).length;
  // A hold lets more in while some are stunned, and they stay when those wake. An elite splits whatever the count.
  const mayExceed = state.rules.goal === 'hold' || state.rules.enemyTraits.includes('splitting');
  // Jailers, and what a boss summons or an elite splits into, come on top of a wave's limit.
  if (state.setup.run?.waves) return enemies > 2 * MAX_WAVE_ENEMIES ? `${enemies} enemies crowd the field` : undefined;
  const allowed = mayExceed ? MAX_ENEMIES_AT_ONCE : state.rules.atOnce;
  const most = Math.max(allowed, state.setup.level.boss ? MOST_GUARDS : 0);
  return enemies > most ? `${enemies} enemies are on the field at once` : undefined;
}

function bulletBreach({ bullets, field }: State): string | undefined {
  for (const { id, x, y, burst } of bullets) {
    if (!Number.isInteger(x) || !Number.isInteger(y) || !areCounts(burst)) return `bullet ${id} is not whole`;
    const inside = x >= 0 && y >= 0 && x <= field.columns * CELL && y <= field.rows * CELL;
    if (burst === 0 && !inside) return `bullet ${id} flies outside the field`;
  }
  return undefined;
}

function hazardBreach({ hazards, field }: State): string | undefined {
  for (const { id, x, y, age, lifetime } of hazards) {
    if (!areCounts(x, y, age, lifetime - age - 1)) return `hazard ${id} has a figure that is not a count`;
    if (x > field.columns * CELL || y > field.rows * CELL) return `hazard ${id} lies outside the field`;
  }
  return undefined;
}

function seatBreach({ seats, tanks }: State): string | undefined {
  for (const [number, { lives, stars, score, kills, respawn, dash }] of seats.entries()) {
    if (!areCounts(lives, stars, 3 - stars, score, kills, respawn ?? 0)) return `seat ${number} has a wrong figure`;
    if (!areCounts(dash.left, dash.safe, dash.wait, dash.keptTap)) return `seat ${number} has a wrong dash`;
    const driven = tanks.filter((tank) => tank.seat === number).length;
    if (driven !== (respawn === null ? 1 : 0)) return `seat ${number} has ${driven} tanks`;
    if (driven > lives) return `seat ${number} has a tank but no life`;
  }
  return undefined;
}

function runBreach(state: State): string | undefined {
  const { scrap, objective, spotter, seats, field, tick, outcome } = state;
  const isOnField = ({ x, y }: Point, side = 0) =>
    areCounts(x, y, field.columns * CELL - side - x, field.rows * CELL - side - y);
  if (!seats.every((seat) => areCounts(seat.scrap))) return 'a seat’s scrap is not a count';
  if (!scrap.every((piece) => isOnField(piece) && areCounts(piece.value - 1))) return 'scrap is lost or worthless';
  if (!outcome && scrap.some(({ until }) => until < tick)) return 'scrap has outstayed its time';
  if (spotter && !isOnField(spotter)) return 'the spotter has left the field';
  if (!objective) return undefined;
  const { done, ticks, pause, sites, site } = objective;
  return isOnField(objective, TANK) && areCounts(done, ticks, pause) && sites[site]
    ? undefined
    : 'the objective is astray';
}

/** Seeded restless players. Each call gives one tick's inputs; a seat holds its own for a dozen ticks or so. */
export function randomInputs(seed: number, seats: number): () => Input[] {
  const stream = { random: seed | 0 };
  const dashes = { random: ~seed };
  const another = () =>
    makeInput(DIRECTIONS[randomBelow(stream, 5)] ?? null, oneIn(stream, 2), oneIn(stream, 2)) |
    (oneIn(dashes, 4) ? DASH : 0);
  let held = Array<Input>(seats).fill(NO_INPUT);
  return () => (held = held.map((input) => (oneIn(stream, 12) ? another() : input)));
}

/** Plays on with random inputs, checking the invariants after every tick. */
export function playAtRandom(state: State, seed: number, ticks: number): GameEvent[] {
  const nextInputs = randomInputs(seed, state.seats.length);
  const events: GameEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    events.push(...step(state, nextInputs()));
    checkInvariants(state);
  }
  return events;
}
