// The objectives that stay where they are put: relays to hold, factories to destroy and crates to fetch.
import { centreOf, DOWN, isInCircle } from '../geometry.ts';
import { freePlaceNear } from '../movement/space.ts';
import { isInPlay, isPlayer, tankOf } from '../queries.ts';
import { ENEMY, type State } from '../state.ts';
import { addTank } from '../tanks.ts';
import { CELL, TICKS_PER_SECOND as SECOND } from '../units.ts';
import { completeStep, HOME, homeOf, objectiveGoal, personNear, TOUCH } from './objective.ts';

/** Wide enough to keep moving in, out of the spotter's notice. */
export const RELAY = { reach: 3 * CELL, ticks: 6 * SECOND };

/** Each is taken by staying in its ring. Time spent there is kept, and a partner there doubles it. */
export const RELAYS = objectiveGoal({
  steps: 3,
  sites: 3,
  update(state, relay, events) {
    if (!personNear(state, relay, RELAY.reach)) return;
    if (relay.ticks === 0) events.push({ type: 'objectiveAdvanced', step: 'begun', ...centreOf(relay) });
    const holders = state.tanks.filter(
      (tank) => isPlayer(tank) && isInPlay(tank) && isInCircle(tank, relay, RELAY.reach),
    );
    relay.ticks = Math.min(relay.ticks + holders.length, RELAY.ticks);
    if (relay.ticks === RELAY.ticks) completeStep(state, relay, events, relay.site + 1);
  },
  task: () => 'relay',
  leads: (_, { x, y }) => [{ x, y, reach: RELAY.reach }],
});

const FACTORY_REACH = 6 * CELL;
const FACTORY_COUNT = 6;
/** Renewed each tick. A shorter one would be drawn as running out. */
const FACTORY_SHIELD = 2 * SECOND;

const factoriesOf = (state: State) => state.tanks.filter(({ kind }) => kind === 'factory');

/** Each is shielded until a person comes near, so no gun can do the job from the base. */
export const FACTORIES = objectiveGoal({
  steps: FACTORY_COUNT,
  sites: FACTORY_COUNT,
  begin(state, { sites }, events) {
    for (const site of sites) {
      const place = freePlaceNear(state, site);
      if (place) addTank(state, 'factory', ENEMY, place, DOWN, events);
    }
  },
  update(state, objective, events) {
    const factories = factoriesOf(state);
    for (const factory of factories) factory.shield = personNear(state, factory, FACTORY_REACH) ? 0 : FACTORY_SHIELD;
    if (objective.done < FACTORY_COUNT - factories.length) completeStep(state, objective, events);
    // Where the next to fall most likely stood.
    const open = factories.find(({ shield }) => shield === 0);
    if (open) Object.assign(objective, { x: open.x, y: open.y });
  },
  task: () => 'factory',
  leads: (state) => factoriesOf(state).map(({ x, y, id }) => ({ x, y, reach: FACTORY_REACH, tankId: id })),
});

/** Each is picked up by touch and carried to the base. It stays where its carrier falls. */
export const CRATES = objectiveGoal({
  steps: 3,
  sites: 3,
  fromHome: 24 * CELL,
  update(state, crate, events) {
    const carrier = crate.carrier === null ? undefined : tankOf(state, crate.carrier);
    if (carrier) {
      Object.assign(crate, { x: carrier.x, y: carrier.y });
      if (isInCircle(crate, homeOf(state), HOME)) completeStep(state, crate, events, crate.site + 1);
    } else if (!state.rules.provisional) {
      crate.carrier = personNear(state, crate, TOUCH)?.seat ?? null;
      if (crate.carrier !== null) events.push({ type: 'objectiveAdvanced', step: 'begun', ...centreOf(crate) });
    }
  },
  task: ({ carrier }) => (carrier === null ? 'crate' : 'carry'),
  leads: (state, { x, y, carrier }) => [carrier === null ? { x, y, reach: TOUCH } : { ...homeOf(state), reach: HOME }],
});
