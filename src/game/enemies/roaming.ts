import {
  cornerOf,
  DIRECTIONS,
  distance,
  DOWN,
  DX,
  DY,
  isVertical,
  LEFT,
  RIGHT,
  signOf,
  UP,
  type Direction,
  type Point,
} from '../geometry.ts';
import { placeAfterTurn } from '../movement/lanes.ts';
import { oneIn, pickOne } from '../random.ts';
import { hasRoom } from '../movement/space.ts';
import { isActive, isEnemy, type State, type Tank } from '../state.ts';
import { CELL } from '../units.ts';

const TURN_AT_CROSSING_ODDS = 16;
const TURN_WHEN_BLOCKED_ODDS = 4;

export type Mood = 'wander' | 'hunt' | 'siege';

export function moodOf({ tick, rules }: State): Mood {
  if (tick < rules.huntFrom) return 'wander';
  return tick < rules.siegeFrom ? 'hunt' : 'siege';
}

/** Enemies never plan a path: they drive on, and now and then choose again. */
export function steerEnemies(state: State): void {
  for (const tank of state.tanks) {
    if (!isEnemy(tank)) continue;
    const active = isActive(state, tank);
    tank.heading = active ? (newHeading(state, tank) ?? tank.facing) : null;
    tank.triggerHeld = active && oneIn(state, state.rules.enemyFireOdds);
  }
}

function newHeading(state: State, tank: Tank): Direction | undefined {
  if (tank.blocked) {
    if (!oneIn(state, TURN_WHEN_BLOCKED_ODDS)) return undefined;
    return oneIn(state, 2) ? headingByMood(state, tank) : openHeading(state, tank);
  }
  return isAtCrossing(state, tank) && oneIn(state, TURN_AT_CROSSING_ODDS) ? headingByMood(state, tank) : undefined;
}

/** Whether its last move reached or passed a crossing lane. */
function isAtCrossing(state: State, tank: Tank): boolean {
  const along = (isVertical(tank.facing) ? tank.y : tank.x) % CELL;
  const past = signOf(tank.facing) > 0 ? along : (CELL - along) % CELL;
  return past < state.rules.tanks[tank.kind].speed;
}

function headingByMood(state: State, tank: Tank): Direction | undefined {
  const target = targetOf(state, tank);
  if (!target) return pickOne(state, DIRECTIONS);
  const towards: Direction[] = [];
  if (target.x !== tank.x) towards.push(target.x < tank.x ? LEFT : RIGHT);
  if (target.y !== tank.y) towards.push(target.y < tank.y ? UP : DOWN);
  return pickOne(state, towards);
}

function targetOf(state: State, tank: Tank): Point | undefined {
  const mood = moodOf(state);
  if (mood === 'wander') return undefined;
  if (mood === 'siege' && state.rules.base) return cornerOf(state.rules.base);
  const players = state.tanks.filter((other) => !isEnemy(other));
  return players.sort((a, b) => distance(a, tank) - distance(b, tank))[0];
}

function openHeading(state: State, tank: Tank): Direction | undefined {
  const isOpen = (direction: Direction) => {
    const { x, y } = placeAfterTurn(state, tank, direction);
    return hasRoom(state, x + DX[direction], y + DY[direction], tank);
  };
  return pickOne(state, DIRECTIONS.filter(isOpen));
}
