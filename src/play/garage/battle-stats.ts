// What one battle adds to the Garage's record.
import { createBattle } from '../../game/battle.ts';
import { BOSS_KINDS } from '../../game/kinds.ts';
import type { Snapshot } from '../../game/state.ts';
import { step } from '../../game/step.ts';
import { catalogueOf, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { countTagged } from '../../game/upgrades/combinations.ts';
import { SET_SIZES } from '../../game/upgrades/data/set-bonuses.ts';
import { TAGS } from '../../game/upgrades/schema.ts';
import { hasWon } from '../../modes/challenge/contest.ts';
import { tracksOf } from '../../replay/tracks.ts';
import { hasProgress, peopleIn, type SavedBattle } from '../local-match.ts';
import { watchAchievements, type AchievementName } from './achievements.ts';
import { STATS, type GarageRecord, type Stats } from './record.ts';

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** The tags that have a set bonus. */
export const setsHeld = (catalogue: Catalogue, held: readonly UpgradeName[] = []) =>
  TAGS.filter((tag) => countTagged(catalogue, held, tag) >= SET_SIZES[0]);

function statsIn(snapshot: Snapshot, people: readonly number[]): Stats {
  const { tick, outcome, seats, setup } = snapshot;
  const won = people.some((seat) => hasWon(snapshot, seat));
  const sets = people.flatMap((seat) => setsHeld(catalogueOf(setup), setup.seats[seat]!.upgrades));
  const own = people.map((seat) => seats[seat]!);
  return {
    ticks: outcome?.tick ?? tick,
    wins: +won,
    kills: sum(own.map(({ kills, grenadeKills }) => kills + grenadeKills)),
    bosses: sum(own.flatMap(({ tally }) => BOSS_KINDS.map((kind) => tally[kind]))),
    pickUps: sum(own.map(({ pickUpsTaken }) => pickUpsTaken)),
    deaths: sum(own.map(({ deaths }) => deaths)),
    dashHits: Math.floor(sum(own.map(({ damage }) => damage.dash ?? 0))),
    // A bit for each tag.
    setsWonWith: won ? sum(TAGS.map((tag, bit) => +sets.includes(tag) << bit)) : 0,
  };
}

/** What a battle has brought so far, to be merged into the record. One that has hardly begun has no stats. */
export function recordOfBattle(
  serial: number,
  snapshot: Snapshot,
  people: readonly number[],
  achievements: AchievementName[],
): Partial<GarageRecord> {
  const stats = statsIn(snapshot, people);
  return {
    battles: snapshot.outcome || hasProgress(snapshot) ? { [serial]: STATS.map((name) => stats[name]) } : {},
    achievements,
  };
}

/** The same for a battle that nothing watched, by running its recording again. */
export function reviewBattle(battle: SavedBattle): Partial<GarageRecord> {
  const { setup, tick: ticks } = battle.snapshot;
  const state = createBattle(setup);
  const tracks = tracksOf({ recording: battle.recording, summary: { ticks } });
  const achievedIn = watchAchievements(state, peopleIn(battle));
  const achieved: AchievementName[] = [];
  while (state.tick < ticks) {
    const inputs = tracks.map((track) => track[state.tick]!);
    achieved.push(...achievedIn(step(state, inputs)));
  }
  return recordOfBattle(battle.serial ?? 0, battle.snapshot, peopleIn(battle), achieved);
}
