// The objectives that drive: a courier to catch, and a captive to see home. Tanks are not in their way.
import { HIT_REACH } from '../combat/bullets.ts';
import { centreOf, distance, farthestFrom, isInCircle, isWithin, nearestSpot, overlaps } from '../geometry.ts';
import { flowTo } from '../movement/flow.ts';
import { hasRoom } from '../movement/space.ts';
import { isPlayer } from '../queries.ts';
import type { Objective, State } from '../state.ts';
import { addEnemy, peopleOf } from '../tanks.ts';
import { CELL, TICKS_PER_SECOND as SECOND } from '../units.ts';
import { reachableCorners } from '../waves/landings.ts';
import { completeStep, driveAlong, HOME, homeOf, objectiveGoal, personNear, TOUCH } from './objective.ts';

/** It slows by one for each `tires` of the chase, so that the slowest tank catches it in the end. */
const CHASE = { speed: 4, tires: 3 * SECOND, startles: 9 * CELL, stall: 24, recovers: 45 };

function safestSite(state: State, { sites }: Objective, but = -1): number {
  const others = sites.filter((_, site) => site !== but);
  return Math.max(sites.indexOf(farthestFrom(others, peopleOf(state))!), 0);
}

export const isStalled = ({ pause }: Objective) => pause > CHASE.recovers;

/** Each waits until a person comes near, and then flees from site to site. A shot stalls it, and a touch catches it. */
export const COURIERS = objectiveGoal({
  steps: 3,
  sites: 6,
  update(state, courier, events) {
    if (personNear(state, courier, TOUCH)) return completeStep(state, courier, events, safestSite(state, courier));
    if (courier.pause > 0) courier.pause -= 1;
    const centre = centreOf(courier);
    const shot = state.bullets.find(
      (bullet) => isPlayer(bullet) && bullet.burst === 0 && isWithin(bullet, centre, HIT_REACH),
    );
    if (shot && courier.pause === 0) {
      shot.burst = 1;
      courier.pause = CHASE.stall + CHASE.recovers;
      events.push({ type: 'objectiveAdvanced', step: 'begun', ...centre });
    }
    const isStartled = personNear(state, courier, CHASE.startles) !== undefined;
    if (courier.ticks > 0 || isStartled) courier.ticks += 1;
    if (isStalled(courier) || state.frozen > 0) return;

    const speed = Math.max(CHASE.speed - Math.floor(courier.ticks / CHASE.tires), 1);
    const flow = () => flowTo(state, 'site', nearestSpot(courier.sites[courier.site]!));
    if (!driveAlong(state, flow, speed, events) && isStartled) courier.site = safestSite(state, courier, courier.site);
  },
  task: () => 'courier',
  leads: (_, { x, y }) => [{ x, y, reach: TOUCH }],
});

const JAILERS = 3;
export const CAGE = { reach: 3 * CELL, ticks: 7 * SECOND };
const CAPTIVE = { reach: 5 * CELL, speed: 1 };

const jailersOf = (state: State) => state.tanks.filter(({ role }) => role === 'guard');

/** Its jailers are destroyed, its cage is held until it opens, and it drives home while a person keeps near. */
export const CAPTIVE_RESCUE = objectiveGoal({
  steps: JAILERS + 2,
  sites: 1,
  fromHome: 25 * CELL,
  begin(state, cage, events) {
    const nearestFirst = [...reachableCorners(state)].sort((a, b) => distance(a, cage) - distance(b, cage));
    for (let jailer = 0; jailer < JAILERS; jailer++) {
      const place = nearestFirst.find((corner) => !overlaps(corner, cage) && hasRoom(state, corner.x, corner.y));
      if (place) Object.assign(addEnemy(state, 'armour', place, events), { role: 'guard', appearing: 0 });
    }
  },
  update(state, captive, events) {
    if (captive.done < JAILERS) {
      if (captive.done < JAILERS - jailersOf(state).length) completeStep(state, captive, events);
    } else if (captive.done === JAILERS) {
      if (!personNear(state, captive, CAGE.reach)) return;
      if (captive.ticks === 0) events.push({ type: 'objectiveAdvanced', step: 'begun', ...centreOf(captive) });
      captive.ticks = Math.min(captive.ticks + 1, CAGE.ticks);
      if (captive.ticks === CAGE.ticks) completeStep(state, captive, events);
    } else if (isInCircle(captive, homeOf(state), HOME)) completeStep(state, captive, events);
    else if (personNear(state, captive, CAPTIVE.reach)) {
      const flow = () => flowTo(state, 'site', nearestSpot(homeOf(state)));
      driveAlong(state, flow, CAPTIVE.speed + (state.tick % 2), events);
    }
  },
  task: ({ done }) => (done < JAILERS ? 'jailers' : done === JAILERS ? 'cage' : 'escort'),
  leads(state, { x, y, done }) {
    if (done >= JAILERS) return [{ x, y, reach: (done === JAILERS ? CAGE : CAPTIVE).reach }];
    return jailersOf(state).map((jailer) => ({ x: jailer.x, y: jailer.y, reach: 8 * CELL, tankId: jailer.id }));
  },
});
