// Where a wave's tanks arrive.
import { isBaseOrWall } from '../base.ts';
import { cornerOf, distance, isWithin, nearestSpot, overlaps, type Point, type Spot } from '../geometry.ts';
import { hasRoom } from '../movement/space.ts';
import { isPlayer } from '../queries.ts';
import { oneIn, pickOne, randomBelow } from '../random.ts';
import type { Level } from '../setup.ts';
import type { State } from '../state.ts';
import { isDiggable, reachableSpots, type Grid } from '../terrain.ts';
import { CELL, TANK } from '../units.ts';

/** No tank arrives nearer than this, as it has to drive. */
const ARRIVAL_DISTANCE = { base: 14 * CELL, player: 8 * CELL };
const AIRDROP_ODDS = 3;
const TRIES = 40;

/** Where a squad's tanks may stand, in tanks from its leader, the nearest first. */
const FORMATION = [0, 1, -1, 2, -2]
  .flatMap((y) => [0, 1, -1, 2, -2].map((x) => ({ x: x * TANK, y: y * TANK })))
  .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y));

export const isOnEdge = ({ columns, rows }: Grid, { x, y }: Point) =>
  x === 0 || y === 0 || x === columns * CELL - TANK || y === rows * CELL - TANK;

interface Corners {
  all: Point[];
  edge: Point[];
  keys: Set<number>;
}

const keyOf = ({ x, y }: Point) => y * 0x10000 + x;
const cornersByLevel = new WeakMap<Level, Corners>();

function cornersOf({ setup: { level }, rules }: State): Corners {
  let corners = cornersByLevel.get(level);
  if (corners) return corners;
  const isOpen = (cell: Spot) => !isBaseOrWall(level, cell);
  const start = nearestSpot(rules.starts[0]!);
  const all = reachableSpots(level, start, (terrain, cell) => isDiggable(terrain) && isOpen(cell)).map(cornerOf);
  corners = { all, edge: all.filter((corner) => isOnEdge(level, corner)), keys: new Set(all.map(keyOf)) };
  cornersByLevel.set(level, corners);
  return corners;
}

/** Every corner that a player could get to on the map as it began, digging if need be. */
export const reachableCorners = (state: State): readonly Point[] => cornersOf(state).all;

/** A corner for each tank of squads of these sizes, as far as there is room. None is in a player's row or column. */
export function landingPlaces(state: State, squads: number[]): Point[] {
  const { all, edge, keys } = cornersOf(state);
  const base = state.rules.base && cornerOf(state.rules.base);
  const players = state.tanks.filter(isPlayer);
  const factories = state.tanks.filter(({ kind }) => kind === 'factory');
  const places: Point[] = [];
  const isApart = (player: Point, { x, y }: Point) =>
    distance(player, { x, y }) >= ARRIVAL_DISTANCE.player &&
    Math.min(Math.abs(player.x - x), Math.abs(player.y - y)) >= TANK;
  const suits = (place: Point) =>
    keys.has(keyOf(place)) &&
    (!base || distance(base, place) >= ARRIVAL_DISTANCE.base) &&
    players.every((player) => isApart(player, place)) &&
    hasRoom(state, place.x, place.y) &&
    !places.some((other) => overlaps(other, place)) &&
    !(state.objective && isWithin(state.objective, place, TANK));

  for (const size of squads) {
    const byAir = oneIn(state, AIRDROP_ODDS);
    const end = places.length + size;
    for (let tries = 0; tries < TRIES && places.length < end; tries++) {
      // A factory turns out a squad if it can. One that finds no room on an edge is dropped in.
      const factory = tries === 0 ? factories[randomBelow(state, 2 * factories.length || 1)] : undefined;
      const leader = factory ?? pickOne(state, byAir || tries >= TRIES / 2 ? all : edge);
      if (!leader || (!factory && !suits(leader))) continue;
      const keepsToEdge = !factory && isOnEdge(state.field, leader);
      for (const { x, y } of FORMATION) {
        const place = { x: leader.x + x, y: leader.y + y };
        if (places.length < end && (!keepsToEdge || isOnEdge(state.field, place)) && suits(place)) places.push(place);
      }
    }
  }
  return places;
}
