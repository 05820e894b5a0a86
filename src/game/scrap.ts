// What runs are paid in. It drops from kills, and has to be fetched before it fades.
import type { GameEvent } from './events.ts';
import { centreOf, clamp, isInCircle, type Point } from './geometry.ts';
import { isBossKind } from './kinds.ts';
import { buildOf, isEnemy, isInPlay, isPlayer, isWingman } from './queries.ts';
import type { Scrap, State } from './state.ts';
import { CELL, PIXEL, TICKS_PER_SECOND } from './units.ts';

export const SCRAP_VALUES = { tank: 1, structure: 3, elite: 5, boss: 20 };
/** From this near, scrap flies to a player's tank. */
const SCRAP_PULL = 2.5 * CELL;
const PULL_SPEED = 2 * PIXEL;
const TAKEN_WITHIN = CELL;
/** Waves never end, so their tanks drop scrap only for this long, or dawdling would pay. */
export const PAID_TICKS = 40 * TICKS_PER_SECOND;
export const MAX_SCRAP_PIECES = 128;

/** Drops it with its centre here. With too many pieces on the ground, the oldest goes. */
export function dropScrap(state: State, { x, y }: Point, value: number): void {
  const piece = { x, y, value, until: state.tick + state.rules.scrapTicks };
  state.scrap = [...state.scrap.slice(1 - MAX_SCRAP_PIECES), piece];
}

/** Runs after all that can destroy a tank in this tick. */
export function dropFromKills(state: State, events: GameEvent[]): void {
  if (state.rules.provisional || state.outcome) return;
  for (const event of events) {
    if (event.type !== 'tankDestroyed' || !isEnemy(event) || event.by < 0) continue;
    const isStructure = event.kind === 'factory' || event.kind === 'turret';
    const sort = isBossKind(event.kind) ? 'boss' : event.trait ? 'elite' : isStructure ? 'structure' : 'tank';
    if (state.tick < PAID_TICKS || sort === 'boss' || sort === 'structure') dropScrap(state, event, SCRAP_VALUES[sort]);
  }
}

/** Runs before the devices, which may answer it. In a prediction too, since a build can draw speed from scrap. */
export function gatherScrap(state: State, events: GameEvent[]): void {
  if (state.outcome) return;
  for (const tank of state.tanks) {
    if (!isPlayer(tank) || !isInPlay(tank)) continue;
    const centre = centreOf(tank);
    const reach = SCRAP_PULL + buildOf(state, tank).scrapReach;
    for (const piece of state.scrap) {
      if (Math.abs(piece.y - centre.y) >= reach || piece.until <= state.tick || !isInCircle(piece, centre, reach))
        continue;
      piece.x += clamp(centre.x - piece.x, -PULL_SPEED, PULL_SPEED);
      piece.y += clamp(centre.y - piece.y, -PULL_SPEED, PULL_SPEED);
      if (isInCircle(piece, centre, TAKEN_WITHIN)) take(state, tank.seat, piece, events);
    }
  }
  if (state.scrap.some(({ until }) => until <= state.tick))
    state.scrap = state.scrap.filter(({ until }) => until > state.tick);
}

/** A wingman hands its finds to the first seat. */
function take(state: State, finder: number, piece: Scrap, events: GameEvent[]): void {
  const seat = isWingman(state, finder) ? 0 : finder;
  const { x, y, value } = piece;
  state.seats[seat]!.scrap += value;
  piece.until = state.tick;
  events.push({ type: 'scrapTaken', seat, value, x, y });
}

/** On a win, the people share what still lies on the field, piece by piece. */
export function sweepScrap(state: State, events: GameEvent[]): void {
  const people = [...state.seats.keys()].filter((seat) => !isWingman(state, seat));
  state.scrap.forEach((piece, nth) => take(state, people[nth % people.length] ?? 0, piece, events));
  state.scrap = [];
}
