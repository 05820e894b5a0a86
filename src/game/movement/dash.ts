import { isBaseOrWall } from '../base.ts';
import { applyDamage, stun } from '../combat/damage.ts';
import { isUnarmed } from '../combat/guns.ts';
import { bodyOf } from '../combat/protection.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, isInCircle, middleOf, moved, overlaps, type Point, type Spot } from '../geometry.ts';
import { isDashPressed, NO_INPUT, type Input } from '../input.ts';
import { areAllies, isActive, isInPlay, specOf, tankOf } from '../queries.ts';
import { moveTo } from '../shapes.ts';
import type { Dash, State, Tank } from '../state.ts';
import { BRICK, cellsTouched, GROUND, indexOf, setTerrain, terrainAt, TERRAINS, WATER } from '../terrain.ts';
import { PIXEL, TANK } from '../units.ts';
import { trigger } from '../upgrades/devices.ts';
import { chargesReady, dashSpecOf, READY_DASH, rechargeDash } from './dash-spec.ts';
import { offsetToFreeLane, shifted } from './lanes.ts';
import { isClearOfTanks } from './space.ts';

const SPEED = 3 * PIXEL;
/** The tank is safe for at least this long from the start, and for this long after the end. */
const SAFE_TICKS = 15;
const SAFE_AFTER_TICKS = 7;
/** A tap this many ticks before a charge is ready still dashes. */
const TAP_GRACE_TICKS = 9;
/** A rival that outlasts a dash cannot answer at point blank. */
const STUN_TICKS = 30;

/** Starts, moves and ends every seat's dash. */
export function updateDashes(state: State, inputs: ArrayLike<Input>, events: GameEvent[]): void {
  state.seats.forEach(({ dash }, seat) => {
    const tank = tankOf(state, seat);
    const pressed = isDashPressed(inputs[seat] ?? NO_INPUT);
    if (!tank) return void Object.assign(dash, READY_DASH, { held: pressed });

    if (dash.safe > 0) dash.safe -= 1;
    if (dash.keptTap > 0) dash.keptTap -= 1;
    rechargeDash(state, seat, events, 1);
    const tapsFire = tank.keptTap > 0 && isUnarmed(state, tank);
    if (tapsFire) tank.keptTap = 0;
    if (tapsFire || (pressed && !dash.held)) dash.keptTap = TAP_GRACE_TICKS + 1;
    dash.held = pressed;

    if (dash.keptTap > 0 && canDash(state, tank)) begin(state, tank, dash, events);
    if (dash.left > 0) advance(state, tank, dash, events);
  });
}

export const canDash = (state: State, tank: Tank) =>
  chargesReady(state, tank.seat) > 0 &&
  state.seats[tank.seat]!.dash.left === 0 &&
  tank.stun === 0 &&
  isActive(state, tank);

function begin(state: State, tank: Tank, dash: Dash, events: GameEvent[]): void {
  const { length, recharge } = dashSpecOf(state, tank.seat);
  Object.assign(dash, { left: length, safe: SAFE_TICKS, wait: dash.wait + recharge, keptTap: 0, hasKilled: false });
  const { x, y } = shifted(tank, tank.facing, offsetToFreeLane(state, tank));
  moveTo(tank, x, y);
  Object.assign(tank, { slide: 0, sidestepping: false, blocked: false });
  events.push({ type: 'dashed', seat: tank.seat, direction: tank.facing, ...centreOf(tank) });
  trigger(state, tank, 'dash', centreOf(tank), events);
}

/** It goes on through whatever it destroys, and ends at whatever it does not. */
function advance(state: State, tank: Tank, dash: Dash, events: GameEvent[]): void {
  const rammed: Tank[] = [];
  tank.moving = true;
  dash.safe = Math.max(dash.safe, SAFE_AFTER_TICKS + 1);
  for (let travelled = 0; travelled < SPEED && dash.left > 0; travelled++) {
    const next = moved(tank, tank.facing, 1);
    const isPassable = canCrush(state, tank, next);
    if (isPassable) rammed.push(...strike(state, tank, (rival) => overlaps(rival, next), events));
    if (isPassable && isClearOfTanks(state, next.x, next.y, tank)) {
      crushBrick(state, tank, next, events);
      moveTo(tank, next.x, next.y);
      dash.left -= 1;
    } else dash.left = 0;
  }
  if (dash.left === 0) sendShockwave(state, tank, rammed, events);
}

/** Whether nothing but brick, and none of the base's, would stop the tank at this corner. */
export function canCrush(state: State, tank: Tank, corner: Point): boolean {
  return cellsTouched(corner, TANK).every((cell) => {
    const terrain = terrainAt(state.field, cell.column, cell.row);
    if (terrain === BRICK) return !isBaseOrWall(state.rules, cell);
    return !TERRAINS[terrain].stopsTanks || (terrain === WATER && specOf(state, tank).hovers);
  });
}

function crushBrick({ field }: State, { seat, facing: direction }: Tank, corner: Point, events: GameEvent[]): void {
  const isBrick = ({ column, row }: Spot) => terrainAt(field, column, row) === BRICK;
  for (const cell of cellsTouched(corner, TANK).filter(isBrick)) {
    setTerrain(field, indexOf(field, cell), GROUND);
    events.push({ type: 'dashCrushed', seat, direction, ...middleOf(cell) });
  }
}

/** Strikes the rivals nearby that the tank has not just rammed, and wipes out their shots. */
function sendShockwave(state: State, tank: Tank, rammed: readonly Tank[], events: GameEvent[]): void {
  const { seat, facing: direction } = tank;
  const { radius } = dashSpecOf(state, seat);
  const centre = centreOf(tank);
  events.push({ type: 'dashEnded', seat, direction, radius, ...centre });
  for (const shot of state.bullets) {
    if (shot.burst === 0 && isInCircle(shot, centre, radius) && !areAllies(state, seat, shot.seat)) shot.burst = 1;
  }
  strike(state, tank, (rival) => isInCircle(rival, tank, radius) && !rammed.includes(bodyOf(state, rival)), events);
  trigger(state, tank, 'dashEnd', centre, events);
}

/** Returns the rivals that were in reach. Only a dash's first kill gives its charge back. */
function strike(state: State, tank: Tank, isInReach: (rival: Tank) => boolean, events: GameEvent[]): Tank[] {
  const { seat, kind: attacker } = tank;
  const { dash } = state.seats[seat]!;
  const reached = state.tanks.filter((each) => isInReach(each) && isInPlay(each) && !areAllies(state, seat, each.seat));
  if (reached.length === 0) return reached;
  const rivals = [...new Set(reached.map((rival) => bodyOf(state, rival)))];
  for (const rival of rivals) {
    const { hits } = dashSpecOf(state, seat);
    const before = events.length;
    const source = { by: seat, attacker, sourceId: state.nextId++ };
    applyDamage(state, rival, { cause: 'dash', direction: null, hits, ...source }, events);

    if (events.slice(before).some(({ type }) => type === 'tankDestroyed')) {
      if (!dash.hasKilled) rechargeDash(state, seat, events);
      dash.hasKilled = true;
      trigger(state, tank, 'dashKill', centreOf(rival), events);
    } else if (!specOf(state, rival).sturdy) stun(rival, Math.max(rival.stun, STUN_TICKS));
  }
  return rivals;
}
