import type { Action } from '../../src/game/actions.ts';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { LATEST_EDITION, type Edition } from '../../src/game/editions.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { cornerOf, DIRECTION_NAMES, DOWN, type Direction, type Point, type Spot } from '../../src/game/geometry.ts';
import { ASSIST, DASH, FIRE, makeInput, NO_INPUT, type Input } from '../../src/game/input.ts';
import type { EnemyKind, PickUpKind } from '../../src/game/kinds.ts';
import { isEnemy, isPlayer, tankOf } from '../../src/game/queries.ts';
import type { Difficulty, RuleSetName } from '../../src/game/rule-sets.ts';
import type { Level, RuleOverrides, RunSetup, SeatSetup, EnemyGroup } from '../../src/game/setup.ts';
import { ENEMY, type State, type Tank } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { addTank } from '../../src/game/tanks.ts';
import { GROUND, TERRAINS, type Terrain } from '../../src/game/terrain.ts';
import { PIXEL } from '../../src/game/units.ts';
import { checkInvariants } from './invariants.ts';

const TERRAIN_MARKS = TERRAINS.map(({ character }) => character).join('');
const PLAYER_MARKS = '^>v<';
const ENEMY_MARKS: Record<string, EnemyKind> = {
  b: 'basic',
  f: 'fast',
  p: 'power',
  a: 'armour',
  s: 'sapper',
  h: 'hover',
  d: 'shield',
  m: 'miner',
  o: 'mortar',
  n: 'sniper',
  c: 'commander',
};
const FOR_EVER = 1_000_000;

export interface SceneOptions {
  /** A mark is one 8 px cell rather than one tank. Tanks, gates and the base are marked at their top left. */
  zoomed?: boolean;
  /** Enemies drive and fire. Otherwise a clock holds them where they are drawn. */
  awake?: boolean;
  /** Players have yet to appear, as at the start of a battle. */
  arriving?: boolean;
  /** Enemies still to come through the gates. */
  reserves?: EnemyGroup[];
  seats?: Partial<SeatSetup>[];
  /** Its goal or boss. */
  level?: Partial<Level>;
  /** Makes it a run's battle, with these waves, objective and figures. */
  run?: Partial<RunSetup>;
  edition?: Edition;
  ruleSet?: RuleSetName;
  difficulty?: Difficulty;
  overrides?: RuleOverrides;
  pace?: number;
  seed?: number;
}

/**
 * A battle from a drawing.
 *
 *     . ground   # brick   @ steel   ~ water   % forest   - ice   T tree   * barrel
 *     H base   E gate   S spare start   L lorry   D its depot
 *     ^ > v <  players, seated in reading order        b f p a  basic, fast, power and armour enemies
 *     s sapper   h hover   d shield   m miner   o mortar   n sniper   c commander
 */
export function scene(drawing: string, options: SceneOptions = {}): State {
  const { ruleSet = 'classic', difficulty = 'normal', overrides = {}, pace = 1, seed = 1, reserves = [] } = options;
  const { edition = LATEST_EDITION } = options;
  const scale = options.zoomed ? 1 : 2;
  const lines = drawing.trim().split(/\s+/);
  const marks = lines.flatMap((line, row) =>
    [...line].map((mark, column) => ({ mark, spot: { column: column * scale, row: row * scale } })),
  );
  const marked = (among: string) => marks.filter(({ mark }) => among.includes(mark));
  const spots = (among: string): Spot[] => marked(among).map(({ spot }) => spot);
  const players = marked(PLAYER_MARKS);
  const enemies = marked(Object.keys(ENEMY_MARKS).join('')).map(({ mark, spot }) => ({
    kind: ENEMY_MARKS[mark]!,
    spot,
  }));
  const enlarged = <T>(items: T[]) => items.flatMap((item) => Array<T>(scale).fill(item));

  const level: Level = {
    name: '',
    nameZh: '',
    ruleSet,
    columns: lines[0]!.length * scale,
    rows: lines.length * scale,
    cells: enlarged(lines).flatMap((line) => enlarged([...line]).map(terrainOf)),
    base: spots('H')[0] ?? null,
    starts: [...spots(PLAYER_MARKS), ...spots('S')],
    gates: spots('E'),
    enemies: [...enemies.map(({ kind }) => ({ kind, count: 1 })), ...reserves],
    pace,
    par: null,
    overrides,
    ...(spots('L')[0] && { lorry: spots('L')[0], depot: spots('D')[0] }),
    ...options.level,
  };
  const seats = players.map((_, seat) => freshSeat(level, difficulty, options.seats?.[seat]));
  const run = options.run && { battle: 1, scenery: 0, figures: {}, ...options.run };
  const state = createBattle({ edition, level, seed, overrides: {}, difficulty, stage: 0, seats, ...(run && { run }) });

  for (const tank of options.arriving ? [] : state.tanks.filter(isPlayer)) {
    Object.assign(tank, { appearing: 0, shield: 0, facing: PLAYER_MARKS.indexOf(players[tank.seat]!.mark) });
  }
  for (const { kind, spot } of enemies) addTank(state, kind, ENEMY, cornerOf(spot), DOWN, []);
  state.enemiesArrived = enemies.length;
  state.frozen = options.awake ? 0 : FOR_EVER;
  return state;
}

const terrainOf = (mark: string) => (mark === 'H' ? GROUND : Math.max(TERRAIN_MARKS.indexOf(mark), GROUND)) as Terrain;

/** The terrain as it stands, a line for each row of cells. */
export function picture({ field }: State): string[] {
  const marks = field.cells.map((terrain) => TERRAIN_MARKS[terrain]).join('');
  return marks.match(new RegExp(`.{${field.columns}}`, 'g'))!;
}

/** How many 4 px pieces of brick are left. */
export const brickPieces = ({ field }: State) =>
  field.pieces.reduce((sum, bits) => sum + bits.toString(2).replaceAll('0', '').length, 0);

export const player = (state: State, seat = 0) => tankOf(state, seat)!;
export const enemy = (state: State, nth = 0) => state.tanks.filter(isEnemy)[nth]!;

/** A position in pixels. */
export const at = ({ x, y }: Point) => [x / PIXEL, y / PIXEL];
export const put = (thing: Point, x: number, y: number) => Object.assign(thing, { x: x * PIXEL, y: y * PIXEL });

/** Has an enemy fire on the next tick, even while a clock holds it. */
export const aim = (tank: Tank, facing: Direction) => Object.assign(tank, { facing, keptTap: 2 });

/** Lays a pick-up under a player, and plays the tick that takes it. */
export function give(state: State, kind: PickUpKind, seat = 0): GameEvent[] {
  const { x, y } = player(state, seat);
  state.pickUp = { kind, x, y };
  return play(state, wait(1));
}

/** For each tick, each seat's input. */
type Script = Input[][];

/** Keys such as `'up fire assist'`. */
function inputOf(keys: string): Input {
  const direction = DIRECTION_NAMES.findIndex((name) => keys.includes(name));
  const steering = direction < 0 ? NO_INPUT : makeInput(direction as Direction);
  const bit = (key: string, value: number) => (keys.includes(key) ? value : 0);
  return steering | bit('fire', FIRE) | bit('assist', ASSIST) | bit('dash', DASH);
}

/** Holds the first seat's keys or, given a list, each seat's. */
export const hold = (keys: string | string[], ticks: number): Script => Array(ticks).fill([keys].flat().map(inputOf));
export const press = (keys: string | string[]) => hold(keys, 1);
export const wait = (ticks: number) => hold('', ticks);

export type TimedEvent = GameEvent & { tick: number };

/** Runs the real `step`, checking the invariants at every tick. */
export function play(state: State, ...scripts: Script[]): TimedEvent[] {
  return scripts.flat().flatMap((inputs) => {
    const { tick } = state;
    const events = step(state, inputs);
    checkInvariants(state);
    return events.map((event) => ({ ...event, tick }));
  });
}

/** Holds keys until something is so, and returns how many ticks that took. */
export function ticksUntil(state: State, isSo: () => unknown, keys: string | string[] = ''): number {
  for (let ticks = 1; ticks <= 20_000; ticks++) {
    play(state, press(keys));
    if (isSo()) return ticks;
  }
  throw new Error(`It never happened: ${isSo}`);
}

export const only = <Type extends GameEvent['type'], Event extends GameEvent>(type: Type, events: Event[]) =>
  events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);

export const ticksOf = (type: GameEvent['type'], events: TimedEvent[]) => only(type, events).map(({ tick }) => tick);

/** What each bullet stopped at. */
export const stops = (events: GameEvent[]) => only('bulletStopped', events).map(({ by }) => by);

/** Holds keys until a tank begins this action, and returns all that happened. */
export function untilAction(state: State, tank: Tank, action: Action, keys = ''): TimedEvent[] {
  const events: TimedEvent[] = [];
  while (!only('actionBegun', events).some((event) => event.tankId === tank.id && event.action === action)) {
    if (state.tick > 20_000) throw new Error(`It never began to ${action}`);
    events.push(...play(state, press(keys)));
  }
  return events;
}
