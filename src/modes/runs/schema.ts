import * as v from 'valibot';
import { exactly, listOf, whole, type Fields, type Schema } from '../../formats/schema.ts';
import { SEAT } from '../../formats/setup.ts';
import { DAMAGE } from '../../formats/snapshot.ts';
import { EDITIONS } from '../../game/editions.ts';
import { MAX_SEATS } from '../../game/setup.ts';
import { UPGRADE_NAMES } from '../../game/upgrades/catalogue.ts';
import { TAGS } from '../../game/upgrades/schema.ts';
import { CURSES, OMENS, TWISTS } from '../expedition/changes.ts';
import { EVENT_NAMES } from '../expedition/events.ts';
import { RANKS } from '../expedition/ranks.ts';
import type { BattleResult } from './results.ts';
import { DAILY_BATTLES, isBattle, type Stop } from './route.ts';
import type { Member, Run, Visit, Ware } from './run.ts';

// What a run may hold, whether it comes from storage, a backup or a room.

export const RANK = v.picklist(RANKS);
export const EDITION = v.picklist(EDITIONS);
const upgrades = listOf(v.picklist(UPGRADE_NAMES), UPGRADE_NAMES.length);

export const RESULTS = v.array(
  exactly<BattleResult>({ won: v.boolean(), ticks: whole(), deaths: whole(), score: whole() }),
);

const nameIn = <Table extends object>(table: Table) => v.picklist(Object.keys(table) as (keyof Table & string)[]);

const HANDS = ['any', 'level', 'rare', 'relic', ...TAGS] as const;

const priced = { price: whole(), isSold: v.boolean() };
const WARE: Schema<Ware> = v.variant('kind', [
  v.strictObject({ ...priced, kind: v.literal('card'), card: v.picklist(UPGRADE_NAMES) }),
  v.strictObject({ ...priced, kind: v.picklist(['life', 'repair']) }),
]);

const place = { battle: whole(1), doors: v.array(whole()), step: v.optional(whole()), lane: v.optional(whole(0, 2)) };
const STOP: Schema<Stop> = v.variant('kind', [
  v.strictObject({
    ...place,
    kind: v.picklist(['battle', 'elite', 'boss']),
    reward: v.optional(v.picklist([...HANDS, 'bounty'])),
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

export const RUN_FIELDS: Fields<Omit<Run, 'day'>> = {
  id: v.string(),
  edition: EDITION,
  seed: v.pipe(v.number(), v.safeInteger()),
  rank: RANK,
  pool: upgrades,
  length: whole(1),
  isEndless: v.boolean(),
  route: v.array(STOP),
  path: v.array(whole()),
  members: listOf(MEMBER, MAX_SEATS),
  results: RESULTS,
  baseDamage: v.optional(whole()),
  twists: v.optional(v.array(nameIn(TWISTS))),
  curses: v.optional(v.array(nameIn(CURSES))),
  omens: v.optional(v.array(nameIn(OMENS))),
  wentOn: v.optional(v.boolean()),
};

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

export const onItsRoute = (schema: Schema<Run>): Schema<Run> => v.pipe(schema, v.check(isOnItsRoute));

export const EXPEDITION_RUN = onItsRoute(exactly<Omit<Run, 'day'>>(RUN_FIELDS));
