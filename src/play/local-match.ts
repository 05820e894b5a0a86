import { createBattle, restoreBattle, snapshotOf } from '../game/battle.ts';
import type { Input } from '../game/input.ts';
import type { State } from '../game/state.ts';
import { step } from '../game/step.ts';
import { copyRecording, createRecording, record } from '../replay/recording.ts';
import type { Match } from './match.ts';
import type { BattleInHand, Driver, Plan } from './plan.ts';

/** A battle that runs on this device, recorded as it goes. */
export interface LocalMatch extends Match {
  readonly plan: Plan;
  /** A copy of the battle as it stands. */
  inHand(): BattleInHand;
}

export function beginBattle({ mode, setup, drivers }: Plan): BattleInHand {
  return {
    id: `${setup.seed}`,
    mode,
    drivers,
    snapshot: snapshotOf(createBattle(setup)),
    recording: createRecording(drivers.length),
  };
}

export async function takeUp(battle: BattleInHand): Promise<LocalMatch> {
  const { id, mode, drivers } = battle;
  const state = restoreBattle(battle.snapshot);
  const recording = copyRecording(battle.recording);
  const localSeats = [...drivers.keys()].filter((seat) => drivers[seat] === 'person');
  const bots = await Promise.all(drivers.map((driver, seat) => botFor(driver, seat, state)));

  return {
    plan: { mode, setup: state.setup, drivers },
    state,
    localSeats,
    tick(localInputs) {
      const inputs = bots.map((bot, seat) => (bot ? bot() : localInputs[localSeats.indexOf(seat)]!));
      record(recording, inputs);
      return step(state, inputs);
    },
    inHand: () => ({ id, mode, drivers, snapshot: snapshotOf(state), recording: copyRecording(recording) }),
  };
}

async function botFor(driver: Driver, seat: number, state: State): Promise<(() => Input) | null> {
  if (driver === 'person') return null;
  const { createBot, botInput } = await import('../bot/bot.ts');
  const bot = createBot(seat, driver, state.setup.seed + seat);
  return () => botInput(bot, state);
}
