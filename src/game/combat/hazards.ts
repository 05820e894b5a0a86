import { harmBase, isBaseOrWall, mayHarmBase } from '../base.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, clamp, cornerOf, isInCircle, isWithin, middleOf, type Point, type Spot } from '../geometry.ts';
import { areAllies, isEnemy, isInPlay, isPlayer, specOf } from '../queries.ts';
import type { Blast, Hazard, State, Tank } from '../state.ts';
import { BARREL, BRICK, cellsTouched, GROUND, indexOf, setTerrain, terrainAt } from '../terrain.ts';
import { PIXEL, TANK, TICKS_PER_SECOND } from '../units.ts';
import { applyDamage } from './damage.ts';
import { bodyOf } from './protection.ts';

const MINE = { radius: 16 * PIXEL, lifetime: 20 * TICKS_PER_SECOND, harmsAll: true };
export const MINE_ARMING_TICKS = 45;
/** A mine goes off under a tank whose centre comes this near, or a bullet that does. */
export const MINE_REACH = 9 * PIXEL;

/** A fire only smoulders this long, and harms nobody. */
export const KINDLING_TICKS = 30;

const SHELL = { radius: 16 * PIXEL, lifetime: 80, harmsAll: false };

/** A barrel burns long enough to back away from, and its neighbours follow in a ripple. */
const BARREL_FIRE = { radius: 22 * PIXEL, lifetime: 36, harmsAll: true };
const BARREL_CHAIN_TICKS = 8;

/** An armoured tank does not survive a barrel. */
const BARREL_HITS = 4;

type Placing = Omit<Hazard, 'id' | 'age'>;

export function addHazard(state: State, placing: Placing, events: GameEvent[]): void {
  const { kind, seat, attacker, x, y, radius, harmsAll, lifetime, from, ...credit } = placing;
  // In one order whoever places it, so that hazards share a shape.
  const id = state.nextId++;
  state.hazards.push({ id, kind, seat, attacker, x, y, radius, harmsAll, age: 0, lifetime, from, ...credit });
  events.push({ type: 'hazardPlaced', kind, seat, x, y });
}

export function layMine(state: State, tank: Tank, events: GameEvent[]): void {
  addHazard(state, { ...MINE, ...centreOf(tank), kind: 'mine', attacker: 'mine', seat: tank.seat, from: null }, events);
}

/** Lobs a shell over everything, to land on this point. */
export function lobShell(state: State, tank: Tank, { x, y }: Point, events: GameEvent[]): void {
  const { kind: attacker, seat } = tank;
  addHazard(state, { ...SHELL, x, y, kind: 'shell', attacker, seat, from: centreOf(tank) }, events);
}

export function lightBarrel(
  state: State,
  cell: Spot,
  seat: number,
  events: GameEvent[],
  lifetime = BARREL_FIRE.lifetime,
): void {
  setTerrain(state.field, indexOf(state.field, cell), GROUND);
  const at = middleOf(cell);
  addHazard(state, { ...BARREL_FIRE, ...at, lifetime, kind: 'barrel', attacker: 'barrel', seat, from: null }, events);
}

export function updateHazards(state: State, events: GameEvent[]): void {
  const exploding: Hazard[] = [];
  state.hazards = state.hazards.filter((hazard) => {
    const isOver = ++hazard.age >= hazard.lifetime;
    if (hazard.kind === 'fire') {
      if (hazard.age >= KINDLING_TICKS) scorch(state, hazard, events);
      return !isOver;
    }
    const goesOff = hazard.kind === 'mine' ? isSetOff(state, hazard) : isOver;
    if (goesOff) exploding.push(hazard);
    return !goesOff && !isOver;
  });
  for (const hazard of exploding) explode(state, hazard, events);
}

function scorch(state: State, fire: Hazard, events: GameEvent[]): void {
  const { id: sourceId, seat: by, attacker, radius } = fire;
  for (const tank of state.tanks) {
    if (!isPlayer(tank) || !isInPlay(tank) || !isInCircle(centreOf(tank), fire, radius)) continue;
    applyDamage(state, tank, { by, attacker, sourceId, direction: null, hits: 1 }, events);
  }
}

/** Whoever shoots a mine takes the blame, and the credit, for its blast. A player's own cannot be shot. */
function isSetOff(state: State, mine: Hazard): boolean {
  const isHostile = ({ seat }: { seat: number }) => !areAllies(state, seat, mine.seat);
  const shot = state.bullets.find(
    (bullet) => mine.harmsAll && bullet.burst === 0 && isWithin(bullet, mine, MINE_REACH) && isHostile(bullet),
  );
  if (shot) {
    shot.burst = 1;
    mine.seat = shot.seat;
    return true;
  }
  if (mine.age < MINE_ARMING_TICKS) return false;
  return state.tanks.some((tank) => {
    if (!isWithin(centreOf(tank), mine, MINE_REACH) || !isInPlay(tank)) return false;
    const { hovers, sturdy } = specOf(state, tank);
    return !hovers && !sturdy && tank.kind !== 'miner' && (mine.harmsAll || isHostile(tank));
  });
}

/** Harms the tanks whose centres it covers, clears brick and lights barrels. */
export function explode(state: State, blast: Blast, events: GameEvent[], strength = 1): void {
  const { id: sourceId, seat, attacker, eliteId, cause, radius, x, y } = blast;
  events.push({ type: 'blast', attacker, radius, seat, x, y });

  const caught = state.tanks.filter(
    (tank) =>
      isInPlay(tank) &&
      isInCircle(centreOf(tank), blast, radius) &&
      (blast.harmsAll || !areAllies(state, seat, tank.seat)),
  );
  for (const tank of new Set(caught.map((each) => bodyOf(state, each)))) {
    const most = attacker === 'barrel' && isEnemy(tank) ? BARREL_HITS : (blast.hits ?? strength);
    const hits = specOf(state, tank).sturdy ? strength : most;
    applyDamage(state, tank, { by: seat, attacker, sourceId, eliteId, cause, direction: null, hits }, events);
  }

  const harmsBase = mayHarmBase(state, seat, attacker);
  // A player who sets off barrels with an upgrade has the usual time to back away.
  const burnTicks = blast.harmsAll || isEnemy(blast) ? BARREL_CHAIN_TICKS : undefined;
  for (const cell of cellsTouched({ x: x - radius, y: y - radius }, 2 * radius)) {
    if (!isInCircle(middleOf(cell), blast, radius)) continue;
    if (harmsBase || !isBaseOrWall(state.rules, cell)) clearCell(state, cell, seat, events, burnTicks);
  }
  if (harmsBase && state.fortified === 0 && reachesBase(state, blast)) harmBase(state, sourceId, attacker, events);
}

/** Removes brick, or lights a barrel. */
export function clearCell(state: State, cell: Spot, seat: number, events: GameEvent[], burnTicks?: number): void {
  const terrain = terrainAt(state.field, cell.column, cell.row);
  if (terrain === BRICK) setTerrain(state.field, indexOf(state.field, cell), GROUND);
  else if (terrain === BARREL) lightBarrel(state, cell, seat, events, burnTicks);
}

export function reachesBase({ rules }: State, { x, y, radius }: Point & { radius: number }): boolean {
  // A carried base is hit only through its tank.
  if (!rules.base || rules.baseStance === 'carried') return false;
  const corner = cornerOf(rules.base);
  const nearest = { x: clamp(x, corner.x, corner.x + TANK), y: clamp(y, corner.y, corner.y + TANK) };
  return isInCircle(nearest, { x, y }, radius);
}
