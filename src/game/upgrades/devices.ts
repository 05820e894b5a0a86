import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, type Point } from '../geometry.ts';
import { buildOf, isUpgraded, tankOf, type State, type Tank } from '../state.ts';
import type { Trigger } from './builds.ts';
import { EFFECTS } from './effects.ts';

/** Runs the seat's devices that have this trigger and are not cooling down. Returns whether any acted. */
export function trigger(
  state: State,
  seat: number,
  on: Trigger,
  { x, y }: Point,
  events: GameEvent[],
  struck?: Tank,
): boolean {
  if (state.outcome) return false;
  let hasActed = false;
  const { devices, startsReady } = buildOf(state, seat);
  for (const device of devices) {
    if (device.on !== on) continue;
    const { name, does, every } = device;
    const { cooldowns } = state.seats[seat]!;
    if (on === 'kill') cooldowns[name] = Math.max((cooldowns[name] ?? (startsReady ? 0 : every)) - 1, 0);
    if (cooldowns[name]) continue;

    const reached = EFFECTS[does]({ ...device, state, seat, at: { x, y }, struck, events });
    if (reached.length === 0) continue;
    cooldowns[name] = every;
    events.push({ type: 'upgradeFired', name, effect: does, seat, x, y, reached });
    hasActed = true;
  }
  return hasActed;
}

/** Runs the devices that act on a timer, and then those that answer what has happened in this tick. */
export function runDevices(state: State, events: GameEvent[]): void {
  const { base } = state.rules;
  for (let seat = 0; seat < state.seats.length; seat++) {
    if (!isUpgraded(state, seat)) continue;
    const { cooldowns } = state.seats[seat]!;
    if (cooldowns.shield) cooldowns.shield -= 1;
    for (const { name, on } of buildOf(state, seat).devices) if (on !== 'kill' && cooldowns[name]) cooldowns[name] -= 1;

    const fire = (on: Trigger, at: Point) => trigger(state, seat, on, at, events);
    const tank = tankOf(state, seat);
    if (tank?.appearing === 0) {
      fire('tank', centreOf(tank));
      if (tank.blocked && tank.heading !== null && fire('bump', centreOf(tank))) fire('rammed', centreOf(tank));
    }
    if (base) fire('base', centreOf(cornerOf(base)));
  }
  // The list grows as it is read, so one kill can lead to the next.
  for (const event of events) triggerOnEvent(state, event, events);
}

function triggerOnEvent(state: State, event: GameEvent, events: GameEvent[]): void {
  const { type } = event;
  if (type === 'tankDestroyed' && event.points > 0) trigger(state, event.by, 'kill', event, events);
  else if (type === 'wallAttacked' || type === 'baseHit') {
    for (const seat of state.seats.keys()) trigger(state, seat, 'alarm', event, events);
  } else if (
    type === 'tankDestroyed' ||
    (type === 'tankHit' && event.effect === 'damaged') ||
    (type === 'upgradeFired' && event.effect === 'absorb')
  ) {
    trigger(state, event.seat, 'hurt', event, events);
  }
}
