import { botInput, type Bot } from '../../bot/bot.ts';
import type { Skill } from '../../bot/skill.ts';
import type { Input } from '../../game/input.ts';
import { isOver } from '../../game/outcome.ts';
import type { SeatSetup } from '../../game/setup.ts';
import type { Seat, State } from '../../game/state.ts';
import { step } from '../../game/step.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { Plan } from '../../modes/mode.ts';
import type { RoomModeName } from '../../protocol/lobby.ts';
import { record, type Recording } from '../../replay/recording.ts';
import { inputAt, type InputQueue } from './input-queue.ts';
import type { Member } from './members.ts';
import type { Carried } from './room-modes.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall of the server, the battle loses time rather than leaps ahead. */
const MOST_TICKS_AT_ONCE = TICKS_PER_SECOND / 2;
/** Everyone who returns is sent the recording, so one that grows past this many numbers is given up. */
const LONGEST_RECORDING = 100_000;

export type Driver =
  | { member: Member; queue: InputQueue }
  /** A stand-in drives for someone who left, and is the last to make way for anyone else. */
  | { member: null; bot: Bot; standIn: boolean };

/** A seat as its player left it. */
interface SavedSeat {
  seat: number;
  setup: SeatSetup;
  progress: Seat;
}

/** What stays the same from a battle's first tick to its last. */
export interface BattleConfig {
  readonly number: number;
  readonly mode: RoomModeName;
  readonly plan: Plan;
  readonly skill: Skill;
  readonly botNames: readonly string[];
  /** What each person brings from the run's earlier battles. */
  readonly carried: WeakMap<Member, Carried>;
}

/** A battle that the server runs on its own clock. */
export interface HostedBattle extends BattleConfig {
  state: State;
  /** By seat. */
  drivers: Driver[];
  /** Of those who have left it. */
  savedSeats: WeakMap<Member, SavedSeat>;
  recording: Recording | null;
  /** When its first tick was due. */
  startedAt: number;
  /** Whether it is over, and the room has gone on from it. */
  concluded: boolean;
}

/**
 * Runs the ticks that are due, and returns the inputs they used. Timers drift, so the clock decides how many. Those
 * that `deadline` cuts off stay due.
 */
export function runDueTicks(battle: HostedBattle, now: number, deadline: number): Input[] {
  const { state, drivers, recording } = battle;
  const owed = Math.floor((now - battle.startedAt) / TICK_MS) - state.tick;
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
    if (performance.now() > deadline) break;
  }
  if (recording && recording.runs.reduce((sum, runs) => sum + runs.length, 0) > LONGEST_RECORDING) {
    battle.recording = null;
  }
  return used;
}
