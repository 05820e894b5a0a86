import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { EDITIONS } from '../game/editions.ts';
import { cornerOf, DIRECTIONS, type Point } from '../game/geometry.ts';
import { ENEMY_KINDS, HULLS, isEnemyKind, MAX_STARS, TANK_KINDS } from '../game/kinds.ts';
import { PICK_UP_KINDS } from '../game/pick-ups.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_SEATS } from '../game/setup.ts';
import { ENEMY, isEnemy } from '../game/state.ts';
import { ALL_PIECES } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import { MAX_ENEMIES } from '../levels/limits.ts';
import { MODES, type BattleInHand } from '../play/plan.ts';
import { OUTCOME, whole } from '../formats/numbers.ts';
import { GRID, LEVEL, OVERRIDES } from '../formats/level.ts';

const count = whole();
const integer = whole(Number.MIN_SAFE_INTEGER);
const flag = v.boolean();
const direction = v.picklist(DIRECTIONS);
const stars = whole(0, MAX_STARS);
const seatOrEnemy = whole(ENEMY, MAX_SEATS - 1);
const point = { x: integer, y: integer };

const SETUP = v.object({
  edition: v.optional(v.picklist(EDITIONS), 1),
  level: LEVEL,
  seed: v.number(),
  overrides: OVERRIDES,
  difficulty: v.picklist(DIFFICULTY_NAMES),
  stage: count,
  seats: v.pipe(
    v.array(
      v.object({
        hull: v.picklist(HULLS),
        lives: count,
        stars,
        score: count,
        wingman: flag,
        name: v.string(),
        colour: whole(0, MAX_SEATS - 1),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_SEATS),
  ),
});

const SEAT = v.object({
  lives: count,
  stars,
  score: count,
  kills: count,
  // A battle may have been stored before a kind was added.
  tally: v.object(v.entriesFromList(ENEMY_KINDS, v.optional(count, 0))),
  deaths: count,
  shotsFired: count,
  respawn: v.nullable(count),
  destroyedBy: seatOrEnemy,
});

const TANK_ON_FIELD = v.object({
  ...point,
  id: count,
  kind: v.picklist(TANK_KINDS),
  seat: seatOrEnemy,
  facing: direction,
  hitsLeft: count,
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

const BULLET = v.object({
  ...point,
  id: count,
  tankId: count,
  seat: seatOrEnemy,
  direction,
  speed: whole(0, 4 * TANK),
  heavy: flag,
  burst: count,
});

const SNAPSHOT = v.object({
  setup: SETUP,
  tick: count,
  random: integer,
  nextId: count,
  field: v.object({ ...GRID, pieces: v.array(whole(0, ALL_PIECES)) }),
  seats: v.array(SEAT),
  tanks: v.array(TANK_ON_FIELD),
  bullets: v.array(BULLET),
  pickUp: v.nullable(v.object({ ...point, kind: v.picklist(PICK_UP_KINDS) })),
  baseHitsLeft: count,
  fortified: count,
  unbuiltWall: v.array(count),
  enemiesArrived: count,
  nextArrival: count,
  nextGate: count,
  vacancies: v.array(count),
  frozen: count,
  outcome: v.nullable(OUTCOME),
});

/** Whether every size, place and seat number agrees with the rest, as the rules take for granted. */
function holdsTogether({ snapshot, drivers, recording }: BattleInHand): boolean {
  const { setup, field, seats, tanks, bullets, pickUp, outcome } = snapshot;
  const { level } = setup;
  const enemies = level.enemies.reduce((sum, wave) => sum + wave.count, 0);
  const markers = [level.base, ...level.starts, ...level.gates].flatMap((spot) => (spot ? [cornerOf(spot)] : []));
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
    [seats, drivers, recording.runs].every(({ length }) => length === setup.seats.length) &&
    seatNumbers.every((seat) => seat < seats.length) &&
    tanks.every((tank) => isEnemy(tank) === isEnemyKind(tank.kind)) &&
    [...tanks, ...markers, ...(pickUp ? [pickUp] : [])].every((corner) => isOnField(corner)) &&
    bullets.every((bullet) => isOnField(bullet, 2 * TANK)) &&
    snapshot.enemiesArrived <= enemies &&
    enemies <= MAX_ENEMIES
  );
}

export const BATTLE: v.GenericSchema<unknown, BattleInHand> = v.pipe(
  v.object({
    id: v.string(),
    mode: v.picklist(MODES),
    drivers: v.array(v.picklist(['person', ...SKILLS])),
    snapshot: SNAPSHOT,
    recording: v.object({ rulesVersion: count, runs: v.array(v.array(count)) }),
  }),
  v.check((battle) => holdsTogether(battle)),
);
