import { botInput, createBot, type Bot } from '../../bot/bot.ts';
import type { Skill } from '../../bot/skill.ts';
import { createBattle } from '../../game/battle.ts';
import type { Input } from '../../game/input.ts';
import { isOver } from '../../game/outcome.ts';
import type { Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { step } from '../../game/step.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { createRecording, record, type Recording } from '../../replay/recording.ts';
import { createInputQueue, inputAt, type InputQueue } from './input-queue.ts';
import type { Member } from './party.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall of the server, the battle loses time rather than leaps ahead. */
const MOST_TICKS_AT_ONCE = TICKS_PER_SECOND / 2;
/** Everyone who returns is sent the recording, so one that grows past this many numbers is given up. */
const LONGEST_RECORDING = 100_000;

export type Driver =
  | { member: Member; queue: InputQueue }
  /** A stand-in drives for someone who left, and is the first to make way for a newcomer. */
  | { member: null; bot: Bot; standIn: boolean };

/** A battle that the server runs on its own clock. */
export interface HostedBattle {
  readonly number: number;
  readonly skill: Skill;
  readonly botNames: readonly string[];
  state: State;
  /** By seat. */
  drivers: Driver[];
  recording: Recording | null;
  /** When its first tick was due. */
  startedAt: number;
}

export const personDriver = (member: Member): Driver => ({ member, queue: createInputQueue() });

export const botDriver = (seat: number, skill: Skill, { seed }: Setup, standIn: boolean): Driver => ({
  member: null,
  bot: createBot(seat, skill, seed),
  standIn,
});

export function hostBattle(
  setup: Setup,
  members: readonly Member[],
  terms: Pick<HostedBattle, 'number' | 'skill' | 'botNames'>,
): HostedBattle {
  const drivers = setup.seats.map((_, seat) =>
    members[seat] ? personDriver(members[seat]) : botDriver(seat, terms.skill, setup, false),
  );
  const recording = createRecording(drivers.length);
  return { ...terms, state: createBattle(setup), drivers, recording, startedAt: performance.now() };
}

/** Runs the ticks that are due, and returns the inputs they used. Timers drift, so the clock decides how many. */
export function runDueTicks(battle: HostedBattle): Input[] {
  const { state, drivers, recording } = battle;
  const owed = Math.floor((performance.now() - battle.startedAt) / TICK_MS) - state.tick;
  const due = Math.min(owed, MOST_TICKS_AT_ONCE);
  battle.startedAt += (owed - due) * TICK_MS;

  const used: Input[] = [];
  for (let ticks = 0; ticks < due && !isOver(state); ticks++) {
    const inputs = drivers.map((driver) =>
      driver.member ? inputAt(driver.queue, state.tick) : botInput(driver.bot, state),
    );
    if (recording) record(recording, inputs);
    step(state, inputs);
    used.push(...inputs);
  }
  if (recording && recording.runs.reduce((sum, runs) => sum + runs.length, 0) > LONGEST_RECORDING) {
    battle.recording = null;
  }
  return used;
}
