import { createBattle, restoreBattle, snapshotOf } from '../game/battle.ts';
import type { Input } from '../game/input.ts';
import type { Snapshot, State } from '../game/state.ts';
import { step } from '../game/step.ts';
import type { Driver, Plan } from '../modes/mode.ts';
import { OPENING_TICKS } from '../modes/progress.ts';
import { copyRecording, createRecording, record, type Recording } from '../replay/recording.ts';
import type { Match } from './match.ts';

/** A battle under way, as plain data that can be stored and resumed. Its setup is in the snapshot. */
export interface SavedBattle extends Omit<Plan, 'setup'> {
  /** Tells this battle from one that another tab is storing. */
  id: string;
  /** Stays the same wherever and however often it is resumed, so that it is counted once. */
  serial?: number;
  /** When it was last started or continued, in milliseconds since 1970. */
  playedAt?: number;
  snapshot: Snapshot;
  recording: Recording;
}

/** A battle that runs on this device, recorded as it goes. */
export interface LocalMatch extends Match {
  readonly id: string;
  readonly plan: Plan;
  /** It grows with every tick. */
  readonly recording: Recording;
  /** The battle as it stands, to be written at once: it shares the growing recording. */
  save(): SavedBattle;
}

/** A battle that is over. One that was fought in a room has no plan. */
export type FinishedBattle = Pick<LocalMatch, 'state' | 'recording' | 'localSeats'> & { plan?: Plan };

export function beginBattle({ setup, ...plan }: Plan): SavedBattle {
  return {
    ...plan,
    id: `${setup.seed}`,
    snapshot: snapshotOf(createBattle(setup)),
    recording: createRecording(plan.drivers.length),
  };
}

/** Whether the player would lose anything with this battle. */
export const hasProgress = ({ tick, seats }: Snapshot) =>
  tick > OPENING_TICKS || seats.some(({ score, kills }) => score > 0 || kills > 0);

export const peopleIn = ({ drivers }: SavedBattle) => [...drivers.keys()].filter((seat) => drivers[seat] === 'person');

export async function resume(battle: SavedBattle): Promise<LocalMatch> {
  const { id, mode, drivers, data } = battle;
  const state = restoreBattle(battle.snapshot);
  const recording = copyRecording(battle.recording);
  const localSeats = peopleIn(battle);
  const bots = await Promise.all(drivers.map((driver, seat) => botFor(driver, seat, state)));
  const plan = { mode, setup: state.setup, drivers, data };

  return {
    id,
    plan,
    state,
    recording,
    localSeats,
    tick(localInputs) {
      const inputs = bots.map((bot, seat) => (bot ? bot() : localInputs[localSeats.indexOf(seat)]!));
      record(recording, inputs);
      return step(state, inputs);
    },
    save: () => ({ ...battle, snapshot: snapshotOf(state), recording }),
  };
}

async function botFor(driver: Driver, seat: number, state: State): Promise<(() => Input) | null> {
  if (driver === 'person') return null;
  const { createBot, botInput } = await import('../bot/bot.ts');
  const bot = createBot(seat, driver, state.setup.seed + seat);
  return () => botInput(bot, state);
}
