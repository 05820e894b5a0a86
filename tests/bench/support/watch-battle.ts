// Plays one battle and notes what a player would have felt of it.
import { botInput, createBot } from '../../../src/bot/bot.ts';
import type { Skill } from '../../../src/bot/skill.ts';
import { isAiming } from '../../../src/game/actions.ts';
import { createBattle } from '../../../src/game/battle.ts';
import { bossOf } from '../../../src/game/bosses/bosses.ts';
import { DIRECTIONS, isInCircle, type Point } from '../../../src/game/geometry.ts';
import { makeInput, type Input } from '../../../src/game/input.ts';
import { isBossKind, isEnemyKind } from '../../../src/game/kinds.ts';
import { tankById, tankOf } from '../../../src/game/queries.ts';
import { oneIn, pick } from '../../../src/game/random.ts';
import type { Setup } from '../../../src/game/setup.ts';
import type { State } from '../../../src/game/state.ts';
import { step } from '../../../src/game/step.ts';
import { CELL, TICKS_PER_SECOND as SECOND } from '../../../src/game/units.ts';

export type Driver = Skill | 'still' | 'sweeping' | 'wanderer';

const GIVE_UP_AT = 6 * 60 * SECOND;

/** The three that are no bot hold Fire throughout. One that sweeps turns a quarter twice a second. */
function driverFor(driver: Driver, seat: number, seed: number): (state: State) => Input {
  if (driver === 'still') return () => makeInput(null, true);
  if (driver === 'sweeping')
    return ({ tick }) => makeInput(tick % 30 === 0 ? DIRECTIONS[(tick / 30) % 4]! : null, true);
  if (driver === 'wanderer') {
    const stream = { random: seed };
    let way = pick(stream, DIRECTIONS);
    return (state) => {
      if (oneIn(stream, tankOf(state, seat)?.blocked ? 12 : 45)) way = pick(stream, DIRECTIONS);
      return makeInput(way, true, true);
    };
  }
  const bot = createBot(seat, driver, seed);
  return (state) => botInput(bot, state);
}

export function watchBattle(setup: Setup, driver: Driver) {
  const state = createBattle(setup);
  const drivers = setup.seats.map(({ wingman }, seat) => driverFor(wingman ? 'regular' : driver, seat, setup.seed));
  const alive: number[] = [];
  /** For each death, the ticks since its cause first showed: as a signal, a shot or a marked place. */
  const warnings: { ticks: number; attacker: string }[] = [];
  const arrivals = new Map<number, Point>();
  const shown = new Map<number, number>();
  /** When each spiked elite last showed that it was about to fire. */
  const spikesShown = new Map<number, number>();
  const kills = { all: 0, nearArrival: 0 };

  while (!state.outcome && state.tick < GIVE_UP_AT) {
    const { tick, nextId } = state;
    const inputs = drivers.map((drive) => drive(state));
    const events = step(state, inputs);
    const signals = new Map<number, number>();
    for (const tank of state.tanks) {
      const since = shown.get(tank.id);
      const body = tankById(state, tank.parentId) ?? tank;
      if (isAiming(tank) || isAiming(body) || body.target) shown.set(tank.id, since ?? tick);
      else if (shown.delete(tank.id)) signals.set(tank.id, since!);
    }
    // A boss's guns go on signalling as they fire.
    const signalOf = (tankId: number) => signals.get(tankId) ?? shown.get(tankId);
    for (const { id, tankId, eliteId } of state.bullets) {
      if (id >= nextId) shown.set(id, signalOf(tankId) ?? (tankId ? tick : (spikesShown.get(eliteId) ?? tick)));
    }
    for (const { id } of [...state.hazards, ...state.patches]) if (id >= nextId) shown.set(id, tick);

    for (const event of events) {
      if (event.type === 'upgradeFired' && event.effect === 'warn') spikesShown.set(event.eliteId, tick);
      if (event.type === 'tankAppearing') arrivals.set(event.tankId, event);
      if (event.type !== 'tankDestroyed') continue;
      // A shot at point blank is spent in the tick that it is fired.
      const pointBlank = events.flatMap((each) => (each.type === 'fired' ? (signalOf(each.tankId) ?? []) : []))[0];
      // So is the blast of a boss that bursts from the ground.
      const boss = isBossKind(event.attacker) ? bossOf(state) : undefined;
      const ticks = tick - (shown.get(event.sourceId) ?? (boss && signals.get(boss.id)) ?? pointBlank ?? tick);
      if (event.seat === 0) warnings.push({ ticks, attacker: `${event.byEliteId ? 'elite ' : ''}${event.attacker}` });
      const arrival = event.by >= 0 && isEnemyKind(event.kind) && arrivals.get(event.tankId);
      if (!arrival) continue;
      kills.all += 1;
      if (isInCircle(arrival, event, 3 * CELL)) kills.nearArrival += 1;
    }
    if (tick % 30 === 0) alive.push(state.tanks.filter((tank) => isEnemyKind(tank.kind) && !tank.appearing).length);
  }
  return { state, won: state.outcome?.result === 'won', alive, warnings, kills };
}
