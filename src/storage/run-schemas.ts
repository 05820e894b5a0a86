import * as v from 'valibot';
import { exactly, listOf, whole, type Fields, type Schema } from '../formats/schema.ts';
import { DAY, HELD_UPGRADES, SEAT } from '../formats/setup.ts';
import { DAMAGE } from '../formats/snapshot.ts';
import { EDITIONS } from '../game/editions.ts';
import { MAX_SEATS } from '../game/setup.ts';
import { UPGRADE_NAMES, UPGRADES } from '../game/upgrades/catalogue.ts';
import { CURSES, OMENS, TWISTS } from '../modes/expedition/changes.ts';
import { EVENT_NAMES } from '../modes/expedition/events.ts';
import { DAILY_BATTLES } from '../modes/daily/course.ts';
import type { DailyRun } from '../modes/daily/daily.ts';
import type { Attempt, DailyRecords, ClockReading } from '../modes/daily/history.ts';
import { RANKS } from '../modes/expedition/ranks.ts';
import type { ExpeditionBest } from '../modes/expedition/records.ts';
import type { BattleResult } from '../modes/runs/results.ts';
import { isBattle, type Stop } from '../modes/runs/route.ts';
import type { Member, Run, Visit, Ware } from '../modes/runs/run.ts';
import { validItems } from './lists.ts';
import { RUNS_FORMAT, type SavedRun } from './runs.ts';
import type { Store } from './store.ts';

// What the Expedition and the Daily store: their runs and their records.

export const RANK = v.picklist(RANKS);
const edition = v.picklist(EDITIONS);
const upgrades = listOf(v.picklist(UPGRADE_NAMES), UPGRADE_NAMES.length);

const results = v.array(exactly<BattleResult>({ won: v.boolean(), ticks: whole(), deaths: whole(), score: whole() }));

const nameIn = <Table extends object>(table: Table) => v.picklist(Object.keys(table) as (keyof Table & string)[]);

const TAGS = Object.values(UPGRADES).flatMap(({ tags }) => tags);
const HANDS = ['any', 'level', 'rare', 'relic', ...TAGS] as const;

const tag = { price: whole(), isSold: v.boolean() };
const WARE: Schema<Ware> = v.variant('kind', [
  v.strictObject({ ...tag, kind: v.literal('card'), card: v.picklist(UPGRADE_NAMES) }),
  v.strictObject({ ...tag, kind: v.picklist(['life', 'repair']) }),
]);

const place = { battle: whole(1), doors: v.array(whole()), step: v.optional(whole()), lane: v.optional(whole(0, 2)) };
const STOP: Schema<Stop> = v.variant('kind', [
  v.strictObject({
    ...place,
    kind: v.picklist(['battle', 'elite', 'boss']),
    reward: v.optional(v.picklist([...HANDS, 'scrap'])),
  }),
  v.strictObject({ ...place, kind: v.picklist(['shop', 'closedShop', 'repair']) }),
  v.strictObject({ ...place, kind: v.literal('event'), event: v.picklist(EVENT_NAMES) }),
  v.strictObject({ ...place, kind: v.literal('curse'), curse: nameIn(CURSES) }),
]);

const MEMBER = exactly<Member>({
  seat: v.pipe(
    SEAT,
    v.transform(({ upgrades: held = [], ...seat }) => ({ ...seat, upgrades: held })),
  ),
  rerolls: whole(),
  offer: upgrades,
  turn: whole(),
  hands: v.optional(v.array(v.picklist(HANDS))),
  visit: v.nullish(exactly<Visit>({ wares: v.array(WARE) })),
  rerolled: v.optional(whole()),
  bargain: v.nullish(v.strictObject({ option: whole(), isLucky: v.boolean() })),
  extraSlots: v.optional(whole()),
  damage: v.optional(DAMAGE),
});

export const RUN: Fields<Omit<Run, 'day'>> = {
  id: v.string(),
  edition,
  seed: v.pipe(v.number(), v.safeInteger()),
  rank: RANK,
  pool: upgrades,
  length: whole(1),
  isEndless: v.boolean(),
  route: v.array(STOP),
  path: v.array(whole()),
  members: listOf(MEMBER, MAX_SEATS),
  results,
  baseDamage: v.optional(whole()),
  twists: v.optional(v.array(nameIn(TWISTS))),
  curses: v.optional(v.array(nameIn(CURSES))),
  omens: v.optional(v.array(nameIn(OMENS))),
  wentOn: v.optional(v.boolean()),
};

const MINUTES_A_DAY = 24 * 60;
const CLOCK_READING = exactly<ClockReading>({
  time: v.pipe(v.number(), v.safeInteger()),
  zone: v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY)),
  summer: v.optional(whole(0, MINUTES_A_DAY)),
});

/** Every door leads to a stop, the path goes through doors, and all but its last battle have been decided. */
function isOnItsRoute({ route, path, members, results: fought, day }: Run): boolean {
  const stops = path.map((place) => route[place]);
  const undecided = stops.filter((stop) => stop && isBattle(stop)).length - fought.length;
  return (
    route.every(
      ({ doors, battle }) => doors.every((door) => route[door]) && (day === undefined || battle <= DAILY_BATTLES),
    ) &&
    stops.every((stop, step) => stop && (step === 0 || stops[step - 1]!.doors.includes(path[step]!))) &&
    path.length > 0 &&
    members.length > 0 &&
    (undecided === 0 || undecided === 1)
  );
}

const checked = (schema: Schema<Run>): Schema<Run> => v.pipe(schema, v.check(isOnItsRoute));

/** For each mode that has runs. */
export const RUNS = {
  expedition: checked(exactly<Omit<Run, 'day'>>(RUN)),
  practice: checked(exactly<Omit<DailyRun, 'started'>>({ ...RUN, day: DAY })),
  daily: checked(exactly<DailyRun & { started: ClockReading }>({ ...RUN, day: DAY, started: CLOCK_READING })),
};

export const SAVED_RUN: Schema<SavedRun> = v.union(
  (Object.keys(RUNS) as (keyof typeof RUNS)[]).map((mode) =>
    exactly<SavedRun>({ mode: v.literal(mode), run: RUNS[mode] }),
  ),
);

/** Sets aside the stored runs that cannot be read. */
export const checkRuns = (store: Store) => void validItems(store, RUNS_FORMAT, SAVED_RUN);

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
