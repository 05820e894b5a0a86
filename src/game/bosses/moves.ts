import type { Action } from '../actions.ts';
import { applyDamage } from '../combat/damage.ts';
import { turretsOf } from '../combat/protection.ts';
import { addBullet } from '../combat/guns.ts';
import { explode, layMine, lobShell, reachesBase } from '../combat/hazards.ts';
import type { GameEvent } from '../events.ts';
import {
  ahead,
  centreOf,
  cheapest,
  clamp,
  directionTo,
  distance,
  DX,
  DY,
  isVertical,
  LEFT,
  moved,
  opposite,
  RIGHT,
  type Direction,
  type Point,
} from '../geometry.ts';
import type { EnemyKind } from '../kinds.ts';
import { hasRoom } from '../movement/space.ts';
import { enemiesOnField, isInPlay, specOf } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import { ENEMY, type State, type Tank } from '../state.ts';
import { addEnemy, endAction, nearestPerson, peopleOf } from '../tanks.ts';
import { GROUND, ICE, indexOf, setTerrain, terrainAt } from '../terrain.ts';
import { CELL, PIXEL, TANK } from '../units.ts';
import {
  addParts,
  allPlaces,
  cellsUnderBoss,
  crushTerrain,
  fitsBoss,
  moveBoss,
  partsOf,
  removeParts,
  shoveAside,
  tanksUnder,
} from './body.ts';
import { markGround, type GroundAttackName } from './ground-attacks.ts';

const RUN_SPEED = 8;
const SHORTEST_RUN = 3 * CELL;
const EDGE_MARGIN = 8 * CELL;
const STALKING_GAP = 8 * CELL;
const VOLLEY_GAP = 16;
/** Shells fall thicker in each phase. */
const SALVO_GAPS = [45, 30, 24];
const BURROW_SPEED = 4;
const MINE_GAP = 45;
const EXPLOSION_GAP = 12;
export const SURFACE_BLAST = 24 * PIXEL;
export const MOST_GUARDS = 3;

export interface Fight {
  state: State;
  boss: Tank;
  /** Whom it calls when it summons. */
  guards: readonly EnemyKind[];
  events: GameEvent[];
}

interface Move {
  /** How long it lasts at most. */
  ticks: number;
  begin?(fight: Fight): void;
  /** Returns true to end it early. */
  during?(fight: Fight): boolean | void;
  end?(fight: Fight): void;
}

const groundAttack = (name: GroundAttackName): Move => ({
  ticks: 91,
  begin({ state, boss }) {
    for (const person of peopleOf(state)) markGround(state, boss, name, person);
  },
});

export const MOVES = {
  enter: { ticks: 150 },
  /** Lines up with a person, and closes in. It is also their time to breathe. */
  stalk: { ticks: 90, during: stalk },
  /** Follows a person from side to side. */
  patrol: { ticks: 130, during: patrol },
  /** Marks a lane to its `target`, and then runs down it. */
  aimCharge: { ticks: 66, begin: (fight) => aimRun(fight, STRAIGHT) },
  charge: { ticks: 300, during: run },
  /** The same on a slant, freezing the ground. */
  aimSlide: { ticks: 54, begin: (fight) => aimRun(fight, SLANTED) },
  slide: { ticks: 300, during: slide },
  /** The quarters that will fire are set to `aim`. */
  aimVolley: { ticks: 54, begin: aimVolley },
  volley: { ticks: 3 * VOLLEY_GAP, during: volley, end: ({ state, boss }) => partsOf(state, boss).forEach(endAction) },
  salvo: { ticks: 91, during: salvo },
  /** `ground-attacks.ts` describes these. */
  bale: groundAttack('bale'),
  flood: groundAttack('flood'),
  quake: groundAttack('quake'),
  frost: groundAttack('frost'),
  barricade: groundAttack('barricade'),
  /** Sinks, chases a person under the ground, and marks where it will burst out. */
  dive: { ticks: 40, end: ({ state, boss }) => removeParts(state, boss) },
  burrow: { ticks: 150, during: burrow },
  surface: { ticks: 72, begin: chooseExit, end: emerge },
  summon: { ticks: 60, end: summon },
  /** Its weak moment: only now does a hit count, and only once its turrets are gone. */
  exposed: { ticks: 180 },
  /** Opens each phase but the first. */
  rage: { ticks: 80 },
  dying: { ticks: 110, during: showExplosions },
} satisfies Partial<Record<Action, Move>>;

export type MoveName = keyof typeof MOVES;
export const moveOf = (action: Action): Move => MOVES[action as MoveName];

/** While nobody is on the field, it makes for where they will appear. */
const chaseTargetOf = ({ state, boss }: Fight): Point => nearestPerson(state, boss) ?? state.rules.starts[0]!;

function drive({ state, boss, events }: Fight, direction: Direction, length: number): boolean {
  const reach = Math.min(length, specOf(state, boss).speed + boss.phase);
  const hasMoved = reach > 0 && moveBoss(state, boss, DX[direction] * reach, DY[direction] * reach, events);
  if (hasMoved) boss.facing = direction;
  return hasMoved;
}

function stalk(fight: Fight): void {
  const { state, boss } = fight;
  const chased = turretsOf(state, boss).length > 0 ? awayFromEdges(state, chaseTargetOf(fight)) : chaseTargetOf(fight);
  const along = directionTo(boss, chased);
  const inLine = isVertical(along) ? { x: chased.x, y: boss.y } : { x: boss.x, y: chased.y };
  if (drive(fight, directionTo(boss, inLine), distance(boss, inLine))) return;
  drive(fight, along, distance(inLine, chased) - STALKING_GAP);
}

/** Against an edge, the turrets on that side could not be got at. */
const awayFromEdges = ({ field }: State, { x, y }: Point): Point => ({
  x: clamp(x, EDGE_MARGIN, field.columns * CELL - TANK - EDGE_MARGIN),
  y: clamp(y, EDGE_MARGIN, field.rows * CELL - TANK - EDGE_MARGIN),
});

function patrol(fight: Fight): void {
  const { boss } = fight;
  const gap = chaseTargetOf(fight).x - boss.x;
  if (isVertical(boss.facing)) boss.facing = gap < 0 ? LEFT : RIGHT;
  // It goes a little past before it turns back.
  if (ahead(boss.facing, gap, 0) < -TANK || !drive(fight, boss.facing, CELL)) boss.facing = opposite(boss.facing);
}

const STRAIGHT = DX.map((x, direction): Point => ({ x, y: DY[direction]! }));
const SLANTED = [-1, 1].flatMap((x) => [-1, 1].map((y): Point => ({ x, y })));

/** Picks the run that passes nearest to whoever it chases, of those long enough to be worth making. */
function aimRun(fight: Fight, ways: readonly Point[]): void {
  const { state, boss } = fight;
  const chased = chaseTargetOf(fight);
  const runs = ways.map((way) => {
    let end: Point = { x: boss.x, y: boss.y };
    let miss = Infinity;
    for (;;) {
      const next = { x: end.x + way.x * RUN_SPEED, y: end.y + way.y * RUN_SPEED };
      if (!fitsBoss(state, boss, next)) return { end, miss };
      end = next;
      miss = Math.min(miss, distance(end, chased));
    }
  });
  const long = runs.filter(({ end }) => distance(end, boss) >= SHORTEST_RUN);
  boss.target = (cheapest(long, ({ miss }) => miss) ?? runs[0]!).end;
  boss.facing = directionTo(boss, boss.target);
}

function run({ state, boss, events }: Fight): boolean {
  const dx = clamp(boss.target!.x - boss.x, -RUN_SPEED, RUN_SPEED);
  const dy = clamp(boss.target!.y - boss.y, -RUN_SPEED, RUN_SPEED);
  if (dx === 0 && dy === 0) return true;
  const place = { x: boss.x + dx, y: boss.y + dy };
  const damage = { by: ENEMY, attacker: boss.kind, sourceId: boss.id, direction: null, hits: 1 };
  for (const tank of tanksUnder(state, boss, place)) if (isInPlay(tank)) applyDamage(state, tank, damage, events);
  shoveAside(state, boss, place);
  return !moveBoss(state, boss, dx, dy, events);
}

function slide(fight: Fight): boolean {
  const { field } = fight.state;
  for (const cell of cellsUnderBoss(fight.boss)) {
    if (terrainAt(field, cell.column, cell.row) === GROUND) setTerrain(field, indexOf(field, cell), ICE);
  }
  return run(fight);
}

/** Its turrets fire, each at the person as it sees them. With none left, the two quarters on that side do. */
function aimVolley(fight: Fight): void {
  const { state, boss } = fight;
  const chased = chaseTargetOf(fight);
  const side = directionTo(boss, chased);
  const turrets = turretsOf(state, boss);
  const front = partsOf(state, boss).filter((part) => ahead(side, part.x - boss.x, part.y - boss.y) > 0);
  for (const gun of turrets.length > 0 ? turrets : front) {
    gun.facing = turrets.length > 0 ? directionTo(gun, chased) : side;
    gun.action = 'aim';
    gun.timer = boss.timer;
  }
}

function volley({ state, boss, events }: Fight): void {
  if (boss.timer % VOLLEY_GAP !== VOLLEY_GAP - 1) return;
  for (const gun of partsOf(state, boss)) if (gun.action === 'aim') addBullet(state, gun, boss.kind, events);
}

/** No wall stops a shell, so no spot is safe. */
function salvo({ state, boss, events }: Fight): void {
  if (boss.timer === 0 || (MOVES.salvo.ticks - 1 - boss.timer) % SALVO_GAPS[boss.phase]! !== 0) return;
  for (const person of peopleOf(state)) lobShell(state, boss, centreOf(person), events);
}

function burrow(fight: Fight): boolean {
  const { state, boss, events } = fight;
  const chased = chaseTargetOf(fight);
  const towards = (from: number, to: number) => from + clamp(to - from, -BURROW_SPEED, BURROW_SPEED);
  moveTo(boss, towards(boss.x, chased.x), towards(boss.y, chased.y));
  const isOpen = hasRoom(state, boss.x, boss.y) && !reachesBase(state, { ...centreOf(boss), radius: 2 * TANK });
  if (boss.timer % MINE_GAP === 0 && isOpen) layMine(state, boss, events);
  return distance(boss, chased) === 0;
}

function chooseExit({ state, boss }: Fight): void {
  const places = allPlaces(state).filter((place) => fitsBoss(state, boss, place));
  Object.assign(
    boss,
    cheapest(places, (place) => distance(place, boss)),
  );
}

function emerge({ state, boss, events }: Fight): void {
  const { id, kind: attacker } = boss;
  explode(state, { ...centreOf(boss), id, seat: ENEMY, attacker, radius: SURFACE_BLAST, harmsAll: true }, events);
  // Those outside the marked circle are only shoved aside.
  shoveAside(state, boss, boss);
  crushTerrain(state, boss, events);
  addParts(state, boss, []);
}

function summon({ state, boss, guards, events }: Fight): void {
  for (const kind of guards) {
    if (enemiesOnField(state) >= MOST_GUARDS) return;
    const front = moved(boss, directionTo(boss, state.rules.starts[0]!), TANK);
    const free = allPlaces(state).filter(({ x, y }) => hasRoom(state, x, y));
    const place = cheapest(free, (other) => distance(other, front));
    if (place) addEnemy(state, kind, place, events);
  }
}

/** Explosions run round its quarters, for show. */
function showExplosions({ state, boss, events }: Fight): void {
  const parts = partsOf(state, boss);
  if (boss.timer % EXPLOSION_GAP !== 0) return;
  const part = parts[(boss.timer / EXPLOSION_GAP) % parts.length] ?? boss;
  events.push({ type: 'blast', attacker: boss.kind, radius: TANK, seat: ENEMY, ...centreOf(part) });
}
