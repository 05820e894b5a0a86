import * as v from 'valibot';
import { DIRECTIONS, type Point } from '../game/geometry.ts';
import { ENEMY_KINDS, isEnemyKind, MAX_STARS, TANK_KINDS } from '../game/kinds.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { MAX_SEATS } from '../game/setup.ts';
import { CAUSES, ENEMY, isEnemy } from '../game/state.ts';
import type { Bullet, Outcome, Seat, Snapshot, Tank } from '../game/state.ts';
import { ALL_PIECES, type Field } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { exactly, listOf, whole, type Schema } from './schema.ts';
import { GRID, MAX_CELLS, MAX_LIVES, SETUP } from './setup.ts';

// Whatever is drawn or looped over once per unit has a bound: well above any battle's, and too low to hang a phone.
const MAX_HITS = 999;
const MAX_TANKS = 256;
const MAX_BULLETS = 2048;

const count = whole();
const integer = whole(Number.MIN_SAFE_INTEGER);
const flag = v.boolean();
const direction = v.picklist(DIRECTIONS);
const hits = whole(0, MAX_HITS);
const seatOrEnemy = whole(ENEMY, MAX_SEATS - 1);
const point = { x: integer, y: integer };

export const OUTCOME = exactly<Outcome>({
  result: v.picklist(['won', 'lost']),
  cause: v.picklist(CAUSES),
  tick: count,
  winners: listOf(count, MAX_SEATS),
});

const SEAT = exactly<Seat>({
  lives: whole(0, MAX_LIVES),
  stars: whole(0, MAX_STARS),
  score: count,
  kills: count,
  // A battle may have been stored before a kind was added.
  tally: v.strictObject(v.entriesFromList(ENEMY_KINDS, v.optional(count, 0))),
  deaths: count,
  shotsFired: count,
  respawn: v.nullable(count),
  destroyedBy: seatOrEnemy,
});

const TANK_ON_FIELD = exactly<Tank>({
  ...point,
  id: count,
  kind: v.picklist(TANK_KINDS),
  seat: seatOrEnemy,
  facing: direction,
  hitsLeft: hits,
  frontGuard: flag,
  carriesPickUp: flag,
  appearing: count,
  shield: count,
  stun: count,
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
});

const BULLET = exactly<Bullet>({
  ...point,
  id: count,
  tankId: count,
  seat: seatOrEnemy,
  direction,
  speed: whole(0, 4 * TANK),
  heavy: flag,
  burst: count,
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
  pickUp: v.nullable(exactly<NonNullable<Snapshot['pickUp']>>({ ...point, kind: v.picklist(PICK_UP_KINDS) })),
  baseHitsLeft: hits,
  fortified: count,
  unbuiltWall: listOf(count, MAX_CELLS),
  enemiesArrived: count,
  nextArrival: count,
  nextGate: count,
  vacancies: listOf(count, MAX_TANKS),
  frozen: count,
  outcome: v.nullable(OUTCOME),
});

/** Whether every size, place and seat number agrees with the rest, as the rules take for granted. */
function isConsistent(snapshot: Snapshot): boolean {
  const { setup, field, seats, tanks, bullets, pickUp, outcome } = snapshot;
  const { level } = setup;
  const seatNumbers = [
    ...[...tanks, ...bullets].map(({ seat }) => seat),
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
    tanks.every((tank) => isEnemy(tank) === isEnemyKind(tank.kind)) &&
    [...tanks, ...(pickUp ? [pickUp] : [])].every((corner) => isOnField(corner)) &&
    bullets.every((bullet) => isOnField(bullet, 2 * TANK)) &&
    snapshot.enemiesArrived <= level.enemies.reduce((sum, wave) => sum + wave.count, 0)
  );
}

/** A battle at one moment, as storage, a backup or a room gives it. */
export const SNAPSHOT: Schema<Snapshot> = v.pipe(FIELDS, v.check(isConsistent));
