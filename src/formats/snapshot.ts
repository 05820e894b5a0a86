import * as v from 'valibot';
import { ACTIONS, needsTarget } from '../game/actions.ts';
import { isInScript } from '../game/bosses/bosses.ts';
import { cornerOf, DIRECTIONS, type Point, type Spot } from '../game/geometry.ts';
import { GOALS } from '../game/goals/goals.ts';
import {
  ATTACKERS,
  CRATE_KINDS,
  isBossKind,
  isEnemyKind,
  isHull,
  MAX_STARS,
  TANK_KINDS,
  TARGET_KINDS,
} from '../game/kinds.ts';
import { READY_DASH } from '../game/movement/dash-spec.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { isPlayer } from '../game/queries.ts';
import { goalOf } from '../game/rules.ts';
import { MAX_SEATS } from '../game/setup.ts';
import { CAUSES, HAZARD_KINDS, ROLES, unmanned } from '../game/state.ts';
import type { Bullet, Crate, Dash, Elite, Hazard, Outcome, Patch, Seat, Snapshot, Tank } from '../game/state.ts';
import { ALL_PIECES, type Field } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { DEVICE_KEYS, PART_NAMES } from '../game/upgrades/builds.ts';
import { TRAIT_NAMES } from '../game/upgrades/data/traits.ts';
import { MAX_SIDE } from '../levels/limits.ts';
import { exactly, listOf, whole, type Schema } from './schema.ts';
import { GRID, MAX_CELLS, MAX_LIVES, SETUP, TERRAIN } from './setup.ts';
import type { Fire, Objective, Scrap, Spotter, Zone } from '../game/state.ts';
import { MAX_SCRAP_PIECES } from '../game/scrap.ts';
import { MAX_ZONES } from '../game/upgrades/effects/zones.ts';

// Whatever is drawn or looped over once per unit has a bound: well above any battle's, and too low to hang a phone.
const MAX_HITS = 999;
const MAX_TANKS = 256;
const MAX_BULLETS = 2048;
const MAX_HAZARDS = 2 * MAX_CELLS;
const FARTHEST = 2 * MAX_SIDE * CELL;

const count = whole();
const integer = whole(Number.MIN_SAFE_INTEGER);
const flag = v.boolean();
const direction = v.picklist(DIRECTIONS);
const hits = whole(0, MAX_HITS);
const anySeat = whole(unmanned(MAX_SEATS - 1), MAX_SEATS - 1);
const attacker = v.picklist(ATTACKERS);
const cause = v.picklist([...PART_NAMES, 'gun', 'dash', 'other']);
export const DAMAGE = v.record(cause, whole());
const cooldowns = v.record(v.picklist(DEVICE_KEYS), count);
const coordinate = whole(-FARTHEST, FARTHEST);
const point = { x: coordinate, y: coordinate };
const place = v.nullable(exactly<Point>(point));

export const OUTCOME = exactly<Outcome>({
  result: v.picklist(['won', 'lost']),
  cause: v.picklist(CAUSES),
  tick: count,
  winners: listOf(count, MAX_SEATS),
});

const DASH = exactly<Dash>({ left: count, safe: count, wait: count, held: flag, keptTap: count, hasKilled: flag });

const SEAT = exactly<Seat>({
  lives: whole(0, MAX_LIVES),
  stars: whole(0, MAX_STARS),
  score: count,
  kills: count,
  // A battle may have been stored before a kind was added.
  tally: v.strictObject(v.entriesFromList(TARGET_KINDS, v.optional(count, 0))),
  grenadeKills: v.optional(count, 0),
  pickUpsTaken: v.optional(count, 0),
  scrap: v.optional(count, 0),
  combo: v.optional(count, 0),
  comboUntil: v.optional(count, 0),
  comboPoints: v.optional(count, 0),
  cooldowns: v.optional(cooldowns, () => ({})),
  damage: v.optional(DAMAGE, () => ({})),
  dash: v.optional(DASH, () => ({ ...READY_DASH })),
  deaths: count,
  shotsFired: count,
  respawn: v.nullable(count),
  destroyedBy: anySeat,
});

const TANK_ON_FIELD = exactly<Tank>({
  ...point,
  id: count,
  kind: v.picklist(TANK_KINDS),
  seat: anySeat,
  facing: direction,
  hitsLeft: hits,
  frontGuard: flag,
  carriesPickUp: flag,
  appearing: count,
  shield: count,
  stun: count,
  flinch: v.optional(count, 0),
  chill: v.optional(count, 0),
  haste: v.optional(count, 0),
  fire: v.optional(v.nullable(exactly<Fire>({ seat: anySeat, attacker, cause, until: count })), null),
  heading: v.nullable(direction),
  headingTicks: count,
  moving: flag,
  blocked: flag,
  lean: whole(-1, 1),
  sidestepping: flag,
  slide: integer,
  reload: count,
  triggerHeld: flag,
  keptTap: count,
  action: v.optional(v.picklist(ACTIONS), 'drive'),
  timer: v.optional(count, 0),
  target: v.optional(place, null),
  parentId: v.optional(count, 0),
  phase: v.optional(count, 0),
  cycle: v.optional(count, 0),
  role: v.optional(v.nullable(v.picklist(ROLES)), null),
  elite: v.optional(v.nullable(exactly<Elite>({ trait: v.picklist(TRAIT_NAMES), cooldowns })), null),
});

const BULLET = exactly<Bullet>({
  ...point,
  id: count,
  tankId: count,
  seat: anySeat,
  eliteId: v.optional(count, 0),
  cause: v.optional(cause, 'gun'),
  kind: v.optional(v.picklist(TANK_KINDS), 'basic'),
  direction,
  speed: whole(0, 4 * TANK),
  heavy: flag,
  drills: v.optional(flag, false),
  offset: v.optional(whole(-TANK, TANK), 0),
  turns: v.optional(whole(-99), 0),
  homing: v.optional(count, 0),
  pierced: v.optional(listOf(count, MAX_TANKS), () => []),
  burst: count,
});

const ZONE = exactly<Zone>({
  ...point,
  seat: whole(0, MAX_SEATS - 1),
  name: v.picklist(PART_NAMES),
  placed: count,
  until: count,
});

const HAZARD = exactly<Hazard>({
  ...point,
  id: count,
  kind: v.picklist(HAZARD_KINDS),
  seat: anySeat,
  attacker,
  radius: whole(0, 8 * TANK),
  harmsAll: flag,
  age: count,
  lifetime: count,
  from: place,
  hits: v.exactOptional(count),
  eliteId: v.exactOptional(count),
  cause: v.exactOptional(cause),
});

const PATCH = exactly<Patch>({
  ...point,
  id: count,
  attacker: v.picklist(TANK_KINDS),
  terrain: TERRAIN,
  marked: count,
  due: count,
  until: count,
  covered: listOf(v.nullable(TERRAIN), 4),
});

const SPOTTER = exactly<Spotter>({
  ...point,
  watches: listOf(exactly<Spotter['watches'][number]>({ ...point, ticks: count }), MAX_SEATS),
});

const OBJECTIVE = exactly<Objective>({
  ...point,
  facing: direction,
  sites: listOf(exactly<Point>(point), MAX_TANKS),
  site: count,
  done: hits,
  ticks: count,
  pause: count,
  carrier: v.nullable(whole(0, MAX_SEATS - 1)),
});

const FIELDS = exactly<Snapshot>({
  setup: SETUP,
  tick: count,
  random: integer,
  nextId: count,
  field: exactly<Field>({ ...GRID, pieces: listOf(whole(0, ALL_PIECES), MAX_CELLS) }),
  seats: listOf(SEAT, MAX_SEATS),
  tanks: listOf(TANK_ON_FIELD, MAX_TANKS),
  bullets: listOf(BULLET, MAX_BULLETS),
  hazards: v.optional(listOf(HAZARD, MAX_HAZARDS), () => []),
  patches: v.optional(listOf(PATCH, MAX_CELLS), () => []),
  zones: v.optional(listOf(ZONE, MAX_ZONES), () => []),
  pickUp: v.nullable(exactly<NonNullable<Snapshot['pickUp']>>({ ...point, kind: v.picklist(PICK_UP_KINDS) })),
  crate: v.optional(v.nullable(exactly<Crate>({ ...point, kind: v.picklist(CRATE_KINDS), due: count })), null),
  scrap: v.optional(listOf(exactly<Scrap>({ ...point, value: count, until: count }), MAX_SCRAP_PIECES), () => []),
  spotter: v.optional(v.nullable(SPOTTER), null),
  objective: v.optional(v.nullable(OBJECTIVE), null),
  movedBase: v.optional(v.nullable(exactly<Spot>({ column: count, row: count })), null),
  baseHitsLeft: hits,
  baseGrace: v.optional(count, 0),
  fortified: count,
  unbuiltWall: listOf(count, MAX_CELLS),
  wave: v.optional(count, 0),
  enemiesArrived: count,
  nextArrival: count,
  nextGate: count,
  vacancies: listOf(count, MAX_TANKS),
  frozen: count,
  unclaimedKills: v.optional(count, 0),
  roadDriven: v.optional(count, 0),
  lastAttacker: v.optional(v.nullable(attacker), null),
  outcome: v.nullable(OUTCOME),
});

/** Whether every size, place and seat number agrees with the rest, as the rules take for granted. */
function isConsistent(snapshot: Snapshot): boolean {
  const { setup, field, seats, tanks, bullets, hazards, patches, pickUp, crate, objective, outcome } = snapshot;
  const { level } = setup;
  const seatNumbers = [
    ...[...tanks, ...bullets, ...hazards, ...snapshot.zones].map(({ seat }) => seat),
    ...tanks.map(({ fire }) => fire?.seat ?? 0),
    ...seats.map(({ destroyedBy }) => destroyedBy),
    ...(outcome?.winners ?? []),
  ];
  const isOnField = ({ x, y }: Point, margin = 0) =>
    Math.min(x, y, field.columns * CELL - TANK - x, field.rows * CELL - TANK - y) >= -margin;

  return (
    field.columns === level.columns &&
    field.rows === level.rows &&
    [field.cells, field.pieces].every(({ length }) => length === level.cells.length) &&
    snapshot.unbuiltWall.every((index) => index < level.cells.length) &&
    seats.length === setup.seats.length &&
    seatNumbers.every((seat) => seat < seats.length) &&
    tanks.every((tank) => isValidTank(tank, snapshot)) &&
    (objective ? objective.site < objective.sites.length : !setup.run?.objective) &&
    [objective, ...(objective?.sites ?? [])].every((corner) => !corner || isOnField(corner)) &&
    [...tanks, ...patches, pickUp, crate].every((corner) => !corner || isOnField(corner)) &&
    (!snapshot.movedBase || isOnField(cornerOf(snapshot.movedBase))) &&
    bullets.every((bullet) => isOnField(bullet, 2 * TANK)) &&
    (GOALS[setup.run?.objective ?? goalOf(level)].endless ||
      setup.run?.waves !== undefined ||
      snapshot.enemiesArrived <= level.enemies.reduce((sum, wave) => sum + wave.count, 0))
  );
}

function isValidTank(tank: Tank, { tanks, setup }: Snapshot): boolean {
  const { kind, parentId, action, target } = tank;
  const isPart = kind === 'turret' || kind === 'plating';
  return (
    isPlayer(tank) === isHull(kind) &&
    (!tank.elite || isEnemyKind(kind)) &&
    (isPart ? tanks.some(({ id, kind }) => id === parentId && isBossKind(kind)) : parentId === 0) &&
    (target !== null || !needsTarget(action)) &&
    (!isBossKind(kind) || (kind === setup.level.boss && isInScript(setup.edition, kind, tank)))
  );
}

/** A battle at one moment, as storage, a backup or a room gives it. */
export const SNAPSHOT: Schema<Snapshot> = v.pipe(FIELDS, v.check(isConsistent));
