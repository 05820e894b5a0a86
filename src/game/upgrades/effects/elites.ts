// What only elites do. None may put an enemy where it could not have driven, or the battle might never end.
import { addHazard, reachesBase } from '../../combat/hazards.ts';
import { centreOf, cheapest, cornerOf, distance, isWithin, nearestSpot, type Point } from '../../geometry.ts';
import { isClearOfTanks } from '../../movement/space.ts';
import { buildOf, enemiesOnField, isActive, specOf, tankById } from '../../queries.ts';
import { MAX_ENEMIES_AT_ONCE } from '../../setup.ts';
import { moveTo } from '../../shapes.ts';
import type { State, Tank } from '../../state.ts';
import { addEnemy, endAction, ENEMY_APPEAR_TICKS, nearestPerson } from '../../tanks.ts';
import { fitsTank, reachableSpots, TERRAINS, WATER } from '../../terrain.ts';
import { CELL, TANK } from '../../units.ts';
import { SPIKE_WARNING } from '../data/traits.ts';
import { waitLeft } from '../owners.ts';
import type { EliteEffect } from '../schema.ts';
import { targetsOf } from '../targets.ts';
import type { Effects } from './activation.ts';

/** A tank that blinks lands no nearer than this to a person, or to the base. */
const LANDING_CLEARANCE = 5 * CELL;

/** The free corners that a tank could drive to from this one, nearest first. */
function placesFrom(state: State, corner: Point, hovers: boolean): Point[] {
  return reachableSpots(
    state.field,
    nearestSpot(corner),
    (terrain) => !TERRAINS[terrain].stopsTanks || (hovers && terrain === WATER),
  )
    .map(cornerOf)
    .filter(({ x, y }) => fitsTank(state.field, x, y, hovers) && isClearOfTanks(state, x, y));
}

/** How far a spiked elite is through the warning of its next shots, from 0 to 1, if it is giving one. */
export function spikeProgress(state: State, tank: Tank): number | undefined {
  if (tank.elite?.trait !== 'spiked') return undefined;
  const left = waitLeft(state, tank, buildOf(state, tank).devices[0]!);
  return left <= SPIKE_WARNING ? 1 - left / SPIKE_WARNING : undefined;
}

export const ELITE_EFFECTS: Effects<EliteEffect> = {
  /** Leaves `count` quick tanks, which float if it did. */
  split({ state, owner, device, at, events }) {
    const { hovers } = specOf(state, owner);
    const left: Point[] = [];
    for (const place of placesFrom(state, { x: at.x - TANK / 2, y: at.y - TANK / 2 }, hovers)) {
      if (left.length === device.count || enemiesOnField(state) >= MAX_ENEMIES_AT_ONCE) break;
      if (!isClearOfTanks(state, place.x, place.y)) continue;
      const tank = addEnemy(state, hovers ? 'hover' : 'fast', place, events);
      if (state.setup.run?.waves) tank.role = 'hunter';
      left.push(centreOf(tank));
    }
    return left;
  },

  /** Vanishes, to appear again within `reach`, out of the nearest person's row and column. */
  flank({ state, owner, device }) {
    const tank = tankById(state, owner.id);
    const person = tank && isActive(state, tank) && nearestPerson(state, tank);
    if (!person) return [];
    const places = placesFrom(state, tank, specOf(state, tank).hovers).filter(
      (place) =>
        distance(place, tank) <= device.reach &&
        Math.min(Math.abs(place.x - person.x), Math.abs(place.y - person.y)) >= TANK &&
        distance(place, person) >= LANDING_CLEARANCE &&
        !reachesBase(state, { ...centreOf(place), radius: LANDING_CLEARANCE }),
    );
    const place = cheapest(places, (each) => distance(each, person));
    if (!place) return [];
    moveTo(tank, place.x, place.y);
    endAction(Object.assign(tank, { appearing: ENEMY_APPEAR_TICKS, slide: 0, moving: false }));
    return [centreOf(tank)];
  },

  /** Gives each target a hit, up to `amount` beyond its own. Never its like, or a pair could outlast any gun. */
  repair(activation) {
    const { state, owner, device } = activation;
    const needsIt = (tank: Tank) => {
      const { hits, sturdy } = specOf(state, tank);
      return !sturdy && tank.hitsLeft < hits + device.amount && tank.elite?.trait !== owner.elite?.trait;
    };
    return targetsOf(activation, needsIt).map((tank) => {
      tank.hitsLeft += 1;
      return centreOf(tank);
    });
  },

  /** Sets the ground under it alight for `ticks`, unless that is burning already. */
  kindle({ state, owner: { seat }, device: { radius, ticks }, at, events }) {
    if (state.hazards.some((hazard) => hazard.kind === 'fire' && isWithin(hazard, at, radius))) return [];
    const fire = { ...at, seat, radius, lifetime: ticks, harmsAll: false, from: null };
    addHazard(state, { ...fire, kind: 'fire', attacker: 'fire' }, events);
    return [at];
  },

  /** Drops a barrel that burns for `ticks`, to the credit of whoever destroyed it. Never within reach of the base. */
  spill({ state, owner, device: { radius, ticks }, at, events }) {
    if (reachesBase(state, { ...at, radius: radius + CELL })) return [];
    const { by: seat } = events
      .filter((event) => event.type === 'tankDestroyed')
      .find(({ tankId }) => tankId === owner.id)!;
    const barrel = { ...at, seat, radius, lifetime: ticks, harmsAll: true, from: null };
    addHazard(state, { ...barrel, kind: 'barrel', attacker: 'barrel' }, events);
    return [at];
  },

  /** Is only heard, before another device acts. */
  warn: ({ at }) => [at],
};
