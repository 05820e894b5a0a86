import * as v from 'valibot';
import { exactly, listOf, whole, type Fields } from '../formats/schema.ts';
import { DAY, HELD_UPGRADES, SEAT } from '../formats/setup.ts';
import { EDITIONS } from '../game/editions.ts';
import { MAX_SEATS } from '../game/setup.ts';
import { UPGRADE_NAMES } from '../game/upgrades/catalogue.ts';
import type { DailyRun } from '../modes/daily/daily.ts';
import type { Attempt, DailyRecords, ClockReading } from '../modes/daily/history.ts';
import { RANKS } from '../modes/expedition/ranks.ts';
import type { ExpeditionBest } from '../modes/expedition/records.ts';
import type { BattleResult } from '../modes/runs/results.ts';
import type { Member, Run } from '../modes/runs/run.ts';

// What the Expedition and the Daily store: the run that goes with a saved battle, and their records.

export const RANK = v.picklist(RANKS);
const edition = v.picklist(EDITIONS);
const upgrades = listOf(v.picklist(UPGRADE_NAMES), UPGRADE_NAMES.length);

const results = v.array(exactly<BattleResult>({ won: v.boolean(), ticks: whole(), deaths: whole(), score: whole() }));

const MEMBER = exactly<Member>({
  seat: v.pipe(
    SEAT,
    v.transform(({ upgrades: held = [], ...seat }) => ({ ...seat, upgrades: held })),
  ),
  rerolls: whole(),
  offer: upgrades,
});

const RUN: Fields<Omit<Run, 'day'>> = {
  edition,
  seed: v.pipe(v.number(), v.safeInteger()),
  rank: RANK,
  pool: upgrades,
  members: listOf(MEMBER, MAX_SEATS),
  results,
};

const MINUTES_A_DAY = 24 * 60;
const CLOCK_READING = exactly<ClockReading>({
  time: v.pipe(v.number(), v.safeInteger()),
  zone: v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY)),
  summer: v.optional(whole(0, MINUTES_A_DAY)),
});

export const EXPEDITION_RUN = exactly<Omit<Run, 'day'>>(RUN);
export const PRACTICE_RUN = exactly<Omit<DailyRun, 'started'>>({ ...RUN, day: DAY });
export const DAILY_RUN = exactly<Required<DailyRun>>({ ...RUN, day: DAY, started: CLOCK_READING });

export const EXPEDITION_RECORDS = v.record(
  v.string(),
  exactly<ExpeditionBest>({ score: whole(), upgrades: HELD_UPGRADES, battles: whole(), ticks: v.nullable(whole()) }),
);

export const DAILY_RECORDS = exactly<DailyRecords>({
  attempts: v.record(
    v.pipe(v.string(), v.digits()),
    exactly<Attempt>({ started: CLOCK_READING, edition, results, ended: v.boolean(), excused: whole(0, 999) }),
  ),
  order: v.array(DAY),
});
