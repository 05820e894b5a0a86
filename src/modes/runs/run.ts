// A run as a value, for the Expedition and the Daily alike, and what can be read from it. Only `advance` changes one.
import type { Edition } from '../../game/editions.ts';
import type { SeatSetup } from '../../game/setup.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Rank } from '../expedition/ranks.ts';
import type { BattleResult } from './results.ts';
import { withBattles, type Stop } from './route.ts';

/** One seat's part in a run. */
export interface Member {
  /** As it will enter the next battle. */
  seat: SeatSetup & { upgrades: UpgradeName[] };
  rerolls: number;
  /** The cards that it has yet to choose from. Empty once it has chosen. */
  offer: UpgradeName[];
  /** How many choices it has made. A choice names its turn, so none is made twice. */
  turn: number;
}

/** Plain data, never changed in place. */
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
  /** Whether its route grows by as many again whenever it runs out. */
  isEndless: boolean;
  route: Stop[];
  /** The stops entered so far, by their place in the route. The run is at the last. */
  path: number[];
  members: Member[];
  /** Of the battles decided so far. */
  results: BattleResult[];
}

/** The part of a new run that is the same for every straight route. */
export const atStartOf = (length: number) => ({ length, route: withBattles([], length), path: [0], results: [] });

export const stopOf = ({ route, path }: Run) => route[path.at(-1)!]!;

/** Whether the battle of its stop is still to be decided. Otherwise the run is between battles, or has ended. */
export const isInBattle = ({ route, path, results }: Run) =>
  results.length < path.filter((place) => route[place]!.kind === 'battle').length;

export const isLost = ({ results }: Run) => results.at(-1)?.won === false;
export const isWon = ({ results, length }: Run) => results[length - 1]?.won === true;
export const hasEnded = (run: Run) => isLost(run) || (!run.isEndless && isWon(run));

export const isChoosing = ({ members }: Run) => members.some(({ offer }) => offer.length > 0);

/** The stops that can be entered now. */
export const openDoors = (run: Run) => (isInBattle(run) || isChoosing(run) || hasEnded(run) ? [] : stopOf(run).doors);

const turnsIn = ({ members }: Run) => members.reduce((sum, { turn }) => sum + turn, 0);

/** Of two moments of one run: above 0 if the first is the later, and below 0 if the second is. */
export const compareProgress = (one: Run, other: Run) =>
  one.path.length - other.path.length || one.results.length - other.results.length || turnsIn(one) - turnsIn(other);
