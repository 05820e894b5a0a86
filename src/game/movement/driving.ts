import { DX, DY, isVertical, signOf, type Direction } from '../geometry.ts';
import { isMovedByDash } from './dash-spec.ts';
import { isOnIce } from './ice.ts';
import { NO_INPUT, wantsAssist, type Input } from '../input.ts';
import { isOnLane, offsetToFreeLane, offsetToLane, placeAfterTurn, sideWithOpening } from './lanes.ts';
import { hasRoom } from './space.ts';
import { buildOf, isPlayer, specOf } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import type { State, Tank } from '../state.ts';
import { speedWith } from '../upgrades/statuses.ts';

/** Corner assist waits this long, so that a quick turn to shoot a wall stays put. */
const ASSIST_DELAY_TICKS = 6;

export function driveTanks(state: State, inputs: ArrayLike<Input>): void {
  for (const tank of state.tanks) {
    if (isMovedByDash(state, tank)) continue;
    const { x, y, heading } = tank;
    if (heading !== null) {
      turn(state, tank, heading);
      drive(state, tank, speedOf(state, tank), isPlayer(tank) && wantsAssist(inputs[tank.seat] ?? NO_INPUT));
    } else if (tank.slide > 0) {
      slideOnIce(state, tank, speedOf(state, tank));
    }
    tank.moving = tank.x !== x || tank.y !== y;
  }
}

const speedOf = (state: State, tank: Tank) =>
  speedWith(tank, specOf(state, tank).speed - (tank.reload > 0 ? buildOf(state, tank).drag : 0));

function turn(state: State, tank: Tank, facing: Direction): void {
  if (facing === tank.facing) return;
  const { x, y } = placeAfterTurn(state, tank, facing);
  if (isVertical(facing) !== isVertical(tank.facing)) tank.lean = signOf(tank.facing);
  moveTo(tank, x, y);
  tank.facing = facing;
}

function drive(state: State, tank: Tank, speed: number, assisted: boolean): void {
  if (!tank.sidestepping) {
    if (!isOnLane(tank)) moveAcross(state, tank, offsetToFreeLane(state, tank), speed);
    tank.blocked = moveAhead(state, tank, speed) === 0;
    if (tank.blocked && assisted) startSidestep(state, tank);
  }
  if (tank.sidestepping) {
    const moved = moveAcross(state, tank, offsetToLane(tank, tank.facing, tank.lean), speed);
    tank.sidestepping = moved > 0 && !isOnLane(tank);
  }
}

function startSidestep(state: State, tank: Tank): void {
  if (tank.headingTicks < ASSIST_DELAY_TICKS || !isOnLane(tank)) return;
  const side = sideWithOpening(state, tank);
  if (side === 0) return;
  tank.lean = side;
  tank.sidestepping = true;
}

function slideOnIce(state: State, tank: Tank, speed: number): void {
  const moved = moveAhead(state, tank, Math.min(speed, tank.slide));
  tank.slide = moved > 0 && isOnIce(state, tank) ? tank.slide - moved : 0;
}

const moveAhead = (state: State, tank: Tank, reach: number) =>
  move(state, tank, DX[tank.facing], DY[tank.facing], reach);

function moveAcross(state: State, tank: Tank, offset: number, speed: number): number {
  const side = Math.sign(offset);
  const reach = Math.min(speed, Math.abs(offset));
  return isVertical(tank.facing) ? move(state, tank, side, 0, reach) : move(state, tank, 0, side, reach);
}

/** Moves as much of `reach` as there is room for, and returns how much that was. */
function move(state: State, tank: Tank, dx: number, dy: number, reach: number): number {
  for (let length = reach; length > 0; length--) {
    const x = (tank.x + dx * length) | 0;
    const y = (tank.y + dy * length) | 0;
    if (!hasRoom(state, x, y, tank)) continue;
    moveTo(tank, x, y);
    return length;
  }
  return 0;
}
