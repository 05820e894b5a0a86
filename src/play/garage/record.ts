import { createBattle } from '../../game/battle.ts';
import { BOSS_KINDS } from '../../game/kinds.ts';
import type { Snapshot } from '../../game/state.ts';
import { step } from '../../game/step.ts';
import { hasWon } from '../../modes/challenge/contest.ts';
import { tracksOf } from '../../replay/tracks.ts';
import { hasProgress, peopleIn, type SavedBattle } from '../local-match.ts';
import { watchAchievements, type AchievementName } from './achievements.ts';

/** Stored in this order, so it is only ever added to. */
const STATS = ['ticks', 'wins', 'kills', 'bosses', 'pickUps', 'deaths'] as const;
export type Stats = Record<(typeof STATS)[number], number>;

/**
 * Nothing in it is a running total. Each battle is kept under its serial, and its stats only grow as it goes on,
 * so it counts once however often it is recorded, resumed or restored.
 */
export interface GarageRecord {
  /** Each battle's `STATS`. */
  battles: Record<number, number[]>;
  achievements: string[];
  /** What a result or the Garage has shown, so that the next result shows the rest, even of a whole run. */
  seen: { parts: number; achievements: string[] };
}

export const EMPTY_GARAGE: GarageRecord = { battles: {}, achievements: [], seen: { parts: 0, achievements: [] } };

const union = (ours: string[], theirs: string[]) => [...new Set([...ours, ...theirs])];

export function mergeGarages(ours: GarageRecord, more: Partial<GarageRecord>): GarageRecord {
  const theirs = { ...EMPTY_GARAGE, ...more };
  const battles = { ...ours.battles };
  for (const [serial, stats] of Object.entries(theirs.battles)) {
    battles[+serial] = stats.map((stat, index) => Math.max(stat, battles[+serial]?.[index] ?? 0));
  }
  return {
    battles,
    achievements: union(ours.achievements, theirs.achievements),
    seen: {
      parts: Math.max(ours.seen.parts, theirs.seen.parts),
      achievements: union(ours.seen.achievements, theirs.seen.achievements),
    },
  };
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

function statsIn(snapshot: Snapshot, people: number[]): Stats {
  const { tick, outcome, seats } = snapshot;
  const own = people.map((seat) => seats[seat]!);
  return {
    ticks: outcome?.tick ?? tick,
    wins: +people.some((seat) => hasWon(snapshot, seat)),
    kills: sum(own.map(({ kills, grenadeKills }) => kills + grenadeKills)),
    bosses: sum(own.flatMap(({ tally }) => BOSS_KINDS.map((kind) => tally[kind]))),
    pickUps: sum(own.map(({ pickUpsTaken }) => pickUpsTaken)),
    deaths: sum(own.map(({ deaths }) => deaths)),
  };
}

/** What a battle has brought so far, to be merged into the record. One that has hardly begun has no stats. */
export function recordOfBattle(battle: SavedBattle, achievements: AchievementName[]): Partial<GarageRecord> {
  const { serial = 0, snapshot } = battle;
  const stats = statsIn(snapshot, peopleIn(battle));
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
  return recordOfBattle(battle, achieved);
}

export const battlesIn = ({ battles }: GarageRecord) =>
  Object.values(battles).map(
    (stats) => Object.fromEntries(STATS.map((name, index) => [name, stats[index] ?? 0])) as Stats,
  );

export function lifetimeStats(garage: GarageRecord): Stats & { battles: number } {
  const battles = battlesIn(garage);
  const totals = STATS.map((name) => [name, sum(battles.map((battle) => battle[name]))]);
  return { ...(Object.fromEntries(totals) as Stats), battles: battles.length };
}
