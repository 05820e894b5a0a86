// Which tank and twists a day or a week is given. Released days are made from these lists, in this order.
import { pick, shuffled } from '../../game/random.ts';
import type { TwistName } from '../expedition/changes.ts';
import { streamFor } from '../runs/streams.ts';

// prettier-ignore
const TANKS = [
  'player', 'rhino', 'hare', 'snail', 'tortoise', 'scorpion', 'skimmer', 'crab', 'lancer', 'beaver', 'hornet', 'magpie',
] as const;

/** These change the battles, and the next the run round them. A week has one of each. */
const FIELD_TWISTS = ['fog', 'ice', 'barrels', 'blitz', 'horde', 'afterburner', 'eagleEye'] satisfies TwistName[];
const RUN_TWISTS = [
  'windfall',
  'cramped',
  'lastTank',
  'eggshell',
  'fleaMarket',
  'honourGuard',
  'loaded',
] satisfies TwistName[];

/** The list's halves take turns, each in a new order every time. So an entry rests for at least half the list's length. */
export function inTurn<Entry>(list: readonly Entry[], place: number, ...salt: number[]): Entry {
  const length = list.length / 2;
  const turn = Math.floor(place / length);
  const half = list.filter((_, index) => index % 2 === turn % 2);
  return shuffled(streamFor(turn, 'course', ...salt), half)[place % length]!;
}

export const givenOn = (day: number) => ({
  hull: inTurn(TANKS, day, 1),
  twists: [inTurn([...FIELD_TWISTS, ...RUN_TWISTS], day, 2)],
});

export function givenInWeek(week: number) {
  const stream = streamFor(week, 'course', 3);
  return { hull: inTurn(TANKS, week, 4), twists: [pick(stream, FIELD_TWISTS), pick(stream, RUN_TWISTS)] };
}
