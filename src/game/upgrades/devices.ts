import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, type Point } from '../geometry.ts';
import { buildOf, eliteIdOf, hasUpgrades, isActive, isUpgraded, tankById } from '../queries.ts';
import type { Origin, Owner, State, Tank } from '../state.ts';
import type { Device } from './builds.ts';
import { burnTanks } from './burning.ts';
import { isDue } from './conditions.ts';
import type { Activation } from './effects/activation.ts';
import { ATTACKS } from './effects/attacks.ts';
import { BASE_EFFECTS } from './effects/base.ts';
import { ELITE_EFFECTS } from './effects/elites.ts';
import { GROUND_EFFECTS } from './effects/ground.ts';
import { SCRAP_EFFECTS } from './effects/scrap.ts';
import { STATUS_EFFECTS } from './effects/statuses.ts';
import { TANK_EFFECTS } from './effects/tanks.ts';
import { TRICK_SHOTS } from './effects/trick-shots.ts';
import { ZONE_EFFECTS } from './effects/zones.ts';
import { isGuardEffect } from './guards.ts';
import { buildBehind, countDown, ownerOf, startWait } from './owners.ts';
import type { Effect, Trigger } from './schema.ts';

/** How many devices in a row may set each other off. A longer chain is cut, so that no build can hang a tick. */
export const MAX_DEPTH = 4;

const EFFECTS = {
  ...ATTACKS,
  ...BASE_EFFECTS,
  ...ZONE_EFFECTS,
  ...SCRAP_EFFECTS,
  ...TRICK_SHOTS,
  ...ELITE_EFFECTS,
  ...TANK_EFFECTS,
  ...GROUND_EFFECTS,
  ...STATUS_EFFECTS,
};

/** Something that has happened to an owner. */
type Occasion = Omit<Activation, 'device'>;

function placeOf({ state, owner, at, reached }: Occasion, device: Device): Point | undefined {
  if (!device.at) return { x: at.x, y: at.y };
  if (device.at === 'reached') return reached?.at(-1);
  const { base } = state.rules;
  const corner = device.at === 'tank' ? tankById(state, owner.id) : base && cornerOf(base);
  return corner ? centreOf(corner) : undefined;
}

function run(occasion: Occasion, devices: readonly Device[], depth: number): void {
  const { state, owner, other, events } = occasion;
  if (state.outcome || depth > MAX_DEPTH) return;
  for (const device of devices) {
    const at = isDue(state, owner, device, other) && placeOf(occasion, device);
    if (!at) continue;
    const effect = device.does as Effect;
    const reached = EFFECTS[effect]({ state, owner, device, at, other, reached: occasion.reached, events });
    if (reached.length === 0) continue;

    startWait(state, owner, device);
    const { name, reach } = device;
    const { x, y } = at;
    events.push({
      type: 'upgradeFired',
      name,
      effect,
      reach,
      seat: owner.seat,
      eliteId: eliteIdOf(owner),
      x,
      y,
      reached,
    });
    const followers = buildOf(state, owner).followers.get(device)!;
    if (followers.length > 0) run({ state, owner, at, other, reached, events }, followers, depth + 1);
  }
}

/** Runs the devices that have this trigger, in the build that is behind a shot or an event. */
export function trigger(
  state: State,
  origin: Origin,
  on: Trigger,
  at: Point,
  events: GameEvent[],
  other?: Tank,
  depth = 1,
): void {
  const devices = buildBehind(state, origin.seat, origin.eliteId).byTrigger.get(on);
  if (devices) run({ state, owner: ownerOf(state, origin)!, at, other, reached: undefined, events }, devices, depth);
}

const isElite = (tank: Tank) => tank.elite !== null;
const isEliteFalling = (event: GameEvent) => event.type === 'tankDestroyed' && event.trait !== undefined;

/** Runs the devices that act on a timer, and then those that answer what has happened in this tick. */
export function runDevices(state: State, events: GameEvent[]): void {
  if (!hasUpgrades(state) && !state.tanks.some(isElite) && !events.some(isEliteFalling)) return;
  for (let seat = 0; seat < state.seats.length; seat++) {
    if (isUpgraded(state, seat)) runTimers(state, ownerOf(state, { seat })!, events);
  }
  for (const tank of state.tanks) if (tank.elite && isActive(state, tank)) runTimers(state, tank, events);

  if (state.zones.length > 0) runZones(state, events);
  burnTanks(state, events);

  // Each round answers the events of the one before, so one kill can lead to the next.
  for (let depth = 1, next = 0; depth <= MAX_DEPTH && next < events.length; depth++) {
    for (const end = events.length; next < end; next++) answer(state, events[next]!, events, depth);
  }
}

function runTimers(state: State, owner: Owner, events: GameEvent[]): void {
  const { devices } = buildOf(state, owner);
  if (devices.length === 0) return;
  for (const device of devices) if (device.every === 0) countDown(state, owner, device);

  const origin = { seat: owner.seat, eliteId: eliteIdOf(owner) };
  const tank = tankById(state, owner.id);
  if (tank?.appearing === 0) {
    trigger(state, origin, 'tank', centreOf(tank), events);
    if (tank.blocked && tank.heading !== null) trigger(state, origin, 'bump', centreOf(tank), events);
  }
  if (state.rules.base) trigger(state, origin, 'base', centreOf(cornerOf(state.rules.base)), events);
}

function runZones(state: State, events: GameEvent[]): void {
  if (state.zones.some(({ until }) => until <= state.tick))
    state.zones = state.zones.filter(({ until }) => until > state.tick);
  for (const zone of state.zones) {
    const owner = ownerOf(state, zone)!;
    const isPulsing = ({ name, pulse }: Device) => name === zone.name && (state.tick - zone.placed) % pulse === 0;
    const devices = buildOf(state, owner).byTrigger.get('zone') ?? [];
    run({ state, owner, at: zone, other: undefined, reached: undefined, events }, devices.filter(isPulsing), 1);
  }
}

function answer(state: State, event: GameEvent, events: GameEvent[], depth: number): void {
  if (!('x' in event)) return;
  const tell = (origin: Origin, on: Trigger) => trigger(state, origin, on, event, events, undefined, depth);
  switch (event.type) {
    case 'fired':
      return tell({ seat: event.seat, eliteId: event.tankId }, 'fired');
    case 'scrapTaken':
      return tell(event, 'scrap');
    case 'dashCrushed':
      return tell(event, 'brick');
    case 'bulletStopped':
      if (event.by === 'edge') return tell(event, 'miss');
      return event.by === 'brick' ? tell(event, 'brick') : undefined;
    case 'pickUpTaken':
      return tell(event, 'pickUp');
    case 'tankHit':
      return event.effect === 'damaged' ? tell({ seat: event.seat, eliteId: event.tankId }, 'hurt') : undefined;
    case 'upgradeFired':
      return isGuardEffect(event.effect) ? tell(event, 'hurt') : undefined;
    case 'wallAttacked':
    case 'baseHit':
      return state.seats.forEach((_, seat) => tell({ seat }, 'alarm'));
    case 'tankDestroyed': {
      const { tankId: id, seat, kind, trait, by, byEliteId: eliteId, points } = event;
      if (points > 0 || (eliteId && seat !== by)) tell({ seat: by, eliteId }, 'kill');
      if (points > 0 && event.burning) tell({ seat: by }, 'burnKill');
      if (points > 0 && event.cold) tell({ seat: by }, 'coldKill');
      const owner = { id, seat, kind, elite: trait ? { trait, cooldowns: {} } : null };
      const { byTrigger } = buildOf(state, owner);
      const occasion = { state, owner, at: event, other: undefined, reached: undefined, events };
      for (const on of ['hurt', 'destroyed'] as const) run(occasion, byTrigger.get(on) ?? [], depth);
    }
  }
}
