// A run as a value, for the Expedition and the Daily alike, and what can be read from it. Only `advance` changes one.
import type { Edition } from '../../game/editions.ts';
import type { SeatSetup } from '../../game/setup.ts';
import type { Seat } from '../../game/state.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { CurseName, OmenName, TwistName } from '../expedition/changes.ts';
import type { Rank } from '../expedition/ranks.ts';
import type { BattleResult } from './results.ts';
import { isBattle, withBattles, type Hand, type Stop } from './route.ts';

/** Something on a shop's shelf. */
export type Ware = { price: number; isSold: boolean } & (
  { kind: 'card'; card: UpgradeName } | { kind: 'life' | 'repair' }
);

/** One seat's business at a shop, a repair or an event. */
export interface Visit {
  /** Only a shop has any. */
  wares: Ware[];
}

/** One seat's part in a run. */
export interface Member {
  /** As it will enter the next battle. */
  seat: SeatSetup & { upgrades: UpgradeName[] };
  /** Those that cost no scrap. */
  rerolls: number;
  /** The cards that it has yet to choose from. Empty once it has chosen. */
  offer: UpgradeName[];
  /** How many choices it has made. A choice names its turn, so none is made twice. */
  turn: number;
  /** The hands that it is owed. `offer` was dealt as the first. */
  hands?: Hand[];
  /** Null once it has left. */
  visit?: Visit | null;
  /** How often it has rerolled at this stop. */
  rerolled?: number;
  /** What it chose at this stop's repair or event, and whether a gamble came off. */
  bargain?: { option: number; isLucky: boolean } | null;
  extraSlots?: number;
  /** The hits that it has dealt in all its battles. */
  damage?: Seat['damage'];
}

/** Plain data, never changed in place. A run on a straight route has none of a member's or its own optional parts but `day`. */
export interface Run {
  /** Tells it from another of its mode, even one with the same seed. */
  id: string;
  edition: Edition;
  seed: number;
  rank: Rank;
  /** A Daily's date, in days since 1970. */
  day?: number;
  /** What it may offer. */
  pool: UpgradeName[];
  /** The battles that win it. */
  length: number;
  /** Whether its route grows when it runs out. */
  isEndless: boolean;
  route: Stop[];
  /** The stops entered so far, by their place in the route. The run is at the last. */
  path: number[];
  members: Member[];
  /** Of the battles decided so far. */
  results: BattleResult[];
  /** The hits that the base lacks. */
  baseDamage?: number;
  twists?: TwistName[];
  curses?: CurseName[];
  /** These last for the next battle. */
  omens?: OmenName[];
  /** Whether its people have chosen to play on after winning it. */
  wentOn?: boolean;
}

/** The part of a new run that is the same for every straight route. */
export const atStartOf = (length: number) => ({ length, route: withBattles([], length), path: [0], results: [] });

export const FIRST_EDITION_WITH_MAPS = 4;

/** From that edition, a run has a branching map, scrap and slots. Earlier ones are finished on their straight route. */
export const hasMap = ({ edition }: Pick<Run, 'edition'>) => edition >= FIRST_EDITION_WITH_MAPS;

export const stopOf = ({ route, path }: Run) => route[path.at(-1)!]!;

/** Whether the battle of its stop is still to be decided. Otherwise the run is between battles, or has ended. */
export const isInBattle = ({ route, path, results }: Run) =>
  results.length < path.filter((place) => isBattle(route[place]!)).length;

export const isLost = ({ results }: Run) => results.at(-1)?.won === false;
export const isWon = ({ results, length }: Run) => results[length - 1]?.won === true;
export const hasEnded = (run: Run) => isLost(run) || (!isInBattle(run) && stopOf(run).doors.length === 0);

/** Whether it has just been won, and nobody has yet chosen to play on. */
export const isAtVictory = (run: Run) => isWon(run) && !run.wentOn && stopOf(run).battle === run.length;

/** Whether it has cards to choose from, or has yet to leave a shop, a repair or an event. */
export const isBusy = ({ offer, visit }: Member) => offer.length > 0 || Boolean(visit);
export const isChoosing = ({ members }: Run) => members.some(isBusy);

export const scrapOf = ({ seat }: Member) => seat.scrap ?? 0;

export const withMember = <Data extends Run>(run: Data, seat: number, changes: Partial<Member>): Data => ({
  ...run,
  members: run.members.map((member, number) => (number === seat ? { ...member, ...changes } : member)),
});

export const withSeat = <Data extends Run>(run: Data, seat: number, changes: Partial<Member['seat']>): Data =>
  withMember(run, seat, { seat: { ...run.members[seat]!.seat, ...changes } });

export const withScrap = <Data extends Run>(run: Data, seat: number, gain: number): Data =>
  withSeat(run, seat, { scrap: scrapOf(run.members[seat]!) + gain });

/** The stops that can be entered now. */
export const openDoors = (run: Run) => (isInBattle(run) || isChoosing(run) || hasEnded(run) ? [] : stopOf(run).doors);

const turnsIn = ({ members }: Run) => members.reduce((sum, { turn }) => sum + turn, 0);

/** Of two moments of one run: above 0 if the first is the later, and below 0 if the second is. */
export const compareProgress = (one: Run, other: Run) =>
  one.path.length - other.path.length || one.results.length - other.results.length || turnsIn(one) - turnsIn(other);
