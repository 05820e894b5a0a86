import { botInput, createBot } from '../../src/bot/bot.ts';
import type { Skill } from '../../src/bot/skill.ts';
import { isBaseOrWall } from '../../src/game/base.ts';
import { createBattle } from '../../src/game/battle.ts';
import type { GameEvent } from '../../src/game/events.ts';
import { distance, DX, DY, opposite, type Point } from '../../src/game/geometry.ts';
import { tankOf } from '../../src/game/queries.ts';
import type { Difficulty } from '../../src/game/rule-sets.ts';
import type { Level, SeatSetup } from '../../src/game/setup.ts';
import { ENEMY, type State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { CELL, TANK, TICKS_PER_SECOND } from '../../src/game/units.ts';
import { setupOf } from '../replay/battles.ts';

export function battleOn(
  level: Level,
  seed: number,
  seats: Partial<SeatSetup>[] = [{}],
  difficulty: Difficulty = 'normal',
): State {
  return createBattle(setupOf(level, seed, difficulty, seats));
}

/** Has bots of one skill play an Arena match to its end. */
export function playOut(state: State, skill: Skill) {
  const bots = state.seats.map((_, seat) => createBot(seat, skill, state.setup.seed));
  while (!state.outcome)
    step(
      state,
      bots.map((bot) => botInput(bot, state)),
    );
  return state.outcome;
}

/** Lets bots play until the battle is decided or time is up. A seat with no skill stands still. */
export function watch(state: State, skills: (Skill | null)[], seconds: number) {
  const bots = skills.map((skill, seat) => skill && createBot(seat, skill, state.setup.seed));
  const conduct = skills.map(() => ({
    reversals: 0,
    /** Turns within three ticks of the last. */
    twitches: 0,
    /** The most ticks in which it neither got two tanks' lengths away nor hit anything that gave. */
    longestIdle: 0,
    shotsAtBase: 0,
    shotsAtPartner: 0,
    track: [] as Point[],
  }));
  const latest = skills.map(() => ({ turn: -Infinity, progress: state.tick, place: { x: 0, y: 0 } }));
  const events: GameEvent[] = [];

  for (let ticks = 0; ticks < seconds * TICKS_PER_SECOND && !state.outcome; ticks++) {
    const facings = skills.map((_, seat) => tankOf(state, seat)?.facing);
    const inputs = bots.map((bot) => (bot ? botInput(bot, state) : 0));
    for (const event of step(state, inputs)) {
      events.push(event);
      if (event.type === 'tankHit' || event.type === 'tankDestroyed') {
        if (event.by < 0) continue;
        latest[event.by]!.progress = state.tick;
        const stuns = event.type === 'tankHit' && event.effect === 'stunned';
        if (stuns && event.seat !== ENEMY) conduct[event.by]!.shotsAtPartner += 1;
      } else if (event.type === 'bulletStopped' && event.seat !== ENEMY) {
        if (event.broke) latest[event.seat]!.progress = state.tick;
        const column = Math.floor((event.x + DX[event.direction]) / CELL);
        const row = Math.floor((event.y + DY[event.direction]) / CELL);
        const brokeWall = event.broke && state.rules.playersHarmBase && isBaseOrWall(state.rules, { column, row });
        if (event.by === 'guard' || event.by === 'base' || brokeWall) conduct[event.seat]!.shotsAtBase += 1;
      }
    }

    conduct.forEach((seen, seat) => {
      const tank = tankOf(state, seat);
      const last = latest[seat]!;
      if (!tank || distance(tank, last.place) >= 2 * TANK) last.progress = state.tick;
      if (!tank) return;
      if (last.progress === state.tick) last.place = { x: tank.x, y: tank.y };
      seen.longestIdle = Math.max(seen.longestIdle, state.tick - last.progress);
      seen.track.push({ x: tank.x, y: tank.y });
      if (tank.facing === (facings[seat] ?? tank.facing)) return;
      if (opposite(tank.facing) === facings[seat]) seen.reversals += 1;
      if (state.tick - last.turn <= 3) seen.twitches += 1;
      last.turn = state.tick;
    });
  }
  return { conduct, events };
}
