// A balloon that calls down shells: on a person who stands still, and on the base once a battle has gone on too long.
import { addHazard } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, isWithin, type Point } from '../geometry.ts';
import { isWingman, tankOf } from '../queries.ts';
import type { Rules } from '../rules.ts';
import { ENEMY, type Spotter, type State } from '../state.ts';
import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../units.ts';

/** A tank that stays this near one place stands still. */
const STILL_WITHIN = 2 * CELL;
const SHELL = { radius: 16 * PIXEL, lifetime: 78, harmsAll: false };
const HEIGHT = 2 * CELL;

const OVERTIME = { usual: 150 * SECOND, boss: 240 * SECOND };
const BARRAGE_TICKS = 10 * SECOND;

/** The tick at which the first shell is fired at the base. */
export const overtimeOf = ({ setup }: State) => (setup.level.boss ? OVERTIME.boss : OVERTIME.usual);

/** The spotter shows its interest in a tank for the second half of the time that it allows. */
export const noticedAfter = ({ spotterTicks }: Rules) => spotterTicks >> 1;

export const createSpotter = (): Spotter => ({ x: 2 * CELL, y: HEIGHT, watches: [] });

export function runSpotter(state: State, spotter: Spotter, events: GameEvent[]): void {
  const { tick, field } = state;
  const width = field.columns * CELL - 2 * HEIGHT;
  spotter.x = HEIGHT + Math.abs(((tick >> 1) % (2 * width)) - width);
  if (state.outcome) return void (spotter.watches = []);

  for (let seat = 0; seat < state.seats.length; seat++) {
    const tank = tankOf(state, seat);
    const watch = (spotter.watches[seat] ??= { x: 0, y: 0, ticks: 0 });
    if (!tank || isWingman(state, seat) || tank.appearing > 0) watch.ticks = 0;
    else if (watch.ticks === 0 || !isWithin(tank, watch, STILL_WITHIN))
      Object.assign(watch, { x: tank.x, y: tank.y, ticks: 1 });
    else if (state.frozen === 0 && ++watch.ticks > state.rules.spotterTicks) {
      watch.ticks = 0;
      shell(state, spotter, centreOf(tank), events);
    }
  }
  if (tick >= overtimeOf(state) && state.rules.base)
    shellBase(state, spotter, centreOf(cornerOf(state.rules.base)), events);
}

function shell(state: State, spotter: Spotter, { x, y }: Point, events: GameEvent[]): void {
  const from = { x: spotter.x, y: spotter.y };
  addHazard(state, { ...SHELL, x, y, kind: 'shell', attacker: 'spotter', seat: ENEMY, from }, events);
}

/** No wall stops these shells, and each takes a hit more than the last, so no build can make a battle last for ever. */
function shellBase(state: State, spotter: Spotter, base: Point, events: GameEvent[]): void {
  const late = state.tick - overtimeOf(state);
  if (late % BARRAGE_TICKS === 0) shell(state, spotter, base, events);
  if (late % BARRAGE_TICKS !== SHELL.lifetime - 1 || state.rules.provisional) return;
  state.baseHitsLeft = Math.max(state.baseHitsLeft - Math.ceil(late / BARRAGE_TICKS), 0);
  state.lastAttacker = 'spotter';
  events.push({ type: 'baseHit', tankId: 0, hitsLeft: state.baseHitsLeft, ...base });
}
