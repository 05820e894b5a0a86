import { MINE_ARMING_TICKS } from '../game/combat/hazards.ts';
import { centreOf, type Point } from '../game/geometry.ts';
import { isEscorted } from '../game/goals/escort.ts';
import { goalIn, progressOf } from '../game/outcome.ts';
import { isActive, isOwnHazard } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import type { Sound } from './sounds/catalogue.ts';
import { personNear } from '../game/objectives/objective.ts';
import { leadsOf } from '../game/objectives/objectives.ts';
import { noticedAfter } from '../game/waves/spotter.ts';

interface Ambient {
  sound: Sound;
  place?: Point;
}

const OBJECTIVE_PULSE_TICKS = 30;
const COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND;

/** What a tank keeps sounding, and every how many ticks. */
function pulseOf(state: State, tank: Tank): [Sound, number] | undefined {
  if (tank.kind === 'sapper' && tank.action !== 'fuse') return ['sapperBeep', 40];
  if (tank.kind === 'hover' && tank.moving) return ['hover', 110];
  if (tank.kind === 'commander') return ['link', 130];
  if (tank.kind === 'lorry') return isEscorted(state, tank) ? ['lorryDrives', 72] : ['lorryWaits', 240];
  return undefined;
}

/** What the spotter and a run's objective sound. */
function runCues(state: State): Ambient[] {
  const { spotter, objective, rules, tick } = state;
  const cues: Ambient[] = [];
  if (spotter?.watches.some(({ ticks }) => ticks === noticedAfter(rules)))
    cues.push({ sound: 'spotted', place: spotter });
  if (!objective || objective.ticks === 0 || tick % OBJECTIVE_PULSE_TICKS !== 0) return cues;
  const [lead] = leadsOf(state);
  const place = centreOf(objective);
  if (rules.goal === 'courier') cues.push({ sound: 'courierDrives', place });
  else if (lead && personNear(state, lead, lead.reach)) cues.push({ sound: 'ringFills', place });
  return cues;
}

/** The sounds of this tick that no event tells of. */
export function ambientCues(state: State): Ambient[] {
  if (state.outcome) return [];
  const cues = runCues(state);
  for (const tank of state.tanks) {
    const pulse = pulseOf(state, tank);
    if (pulse && state.tick % pulse[1] === 0 && isActive(state, tank))
      cues.push({ sound: pulse[0], place: centreOf(tank) });
  }
  const untilCrate = (state.crate?.due ?? 0) - state.tick;
  if ([1, 2, 3].includes(untilCrate / TICKS_PER_SECOND)) cues.push({ sound: 'countdown' });
  for (const mine of state.hazards) {
    const isArming = mine.kind === 'mine' && mine.age === MINE_ARMING_TICKS;
    if (isArming && !isOwnHazard(mine)) cues.push({ sound: 'mineArmed', place: mine });
  }
  if (goalIn(state).fixedLength) {
    const { left } = progressOf(state);
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0) cues.push({ sound: 'countdown' });
  }
  return cues;
}
