import { copyState, createBattle } from '../game/battle.ts';
import type { GameEvent } from '../game/events.ts';
import type { State } from '../game/state.ts';
import { step } from '../game/step.ts';
import { refuse } from '../levels/refusal.ts';
import { summarise, type Replay, type Summary } from './replay.ts';
import { tracksOf, type Track } from './tracks.ts';

const CHECKPOINT_TICKS = 300;
/** A long replay spreads its checkpoints out, to bound the memory they take. */
const MAX_CHECKPOINTS = 240;
const TICKS_BETWEEN_PAUSES = 10;

/** Told often how much of a rerun is done, from 0 to 1. It returns a promise when the rerun is to wait. */
export type Pause = (done: number) => Promise<unknown> | undefined;

/** A replay being watched. */
export interface Playback {
  /** What to show now. It is a new object after `seek`. */
  state: State;
  /** The tick at which it ends. */
  readonly ticks: number;
  readonly tracks: readonly Track[];
  /** The state at every `interval` ticks, from the first. */
  readonly checkpoints: readonly State[];
  readonly interval: number;
}

/** Plays the replay through and returns its final state. Throws a `Refusal` unless it ends as it says. */
export function rerun(replay: Replay): State {
  const state = createBattle(replay.setup);
  runTo(state, tracksOf(replay), replay.summary.ticks);
  verify(state, replay.summary);
  return state;
}

/**
 * Like `rerun`, but shows `visit` the state at every tick from the first, and awaits `pause` now and then, to let the
 * page draw and answer.
 */
export async function playThrough(replay: Replay, visit: (state: State) => void, pause: Pause): Promise<State> {
  const state = createBattle(replay.setup);
  const tracks = tracksOf(replay);
  visit(state);
  while (state.tick < replay.summary.ticks) {
    playTick(state, tracks);
    visit(state);
    if (state.tick % TICKS_BETWEEN_PAUSES === 0) await pause(state.tick / replay.summary.ticks);
  }
  verify(state, replay.summary);
  return state;
}

/** Reruns the replay first, so that it is never shown wrongly and every seek is short. Rejects like `rerun`. */
export async function loadPlayback(replay: Replay, pause: Pause): Promise<Playback> {
  const { ticks } = replay.summary;
  const interval = Math.max(CHECKPOINT_TICKS, Math.ceil(ticks / MAX_CHECKPOINTS));
  const checkpoints: State[] = [];
  await playThrough(replay, (state) => state.tick % interval === 0 && checkpoints.push(copyState(state)), pause);
  return { state: copyState(checkpoints[0]!), ticks, tracks: tracksOf(replay), checkpoints, interval };
}

/** Plays one tick. At the end it does nothing. */
export function advance({ state, tracks, ticks }: Playback): GameEvent[] {
  return state.tick < ticks ? playTick(state, tracks) : [];
}

export function seek(playback: Playback, tick: number): void {
  const target = Math.min(Math.max(Math.round(tick), 0), playback.ticks);
  playback.state = copyState(playback.checkpoints[Math.floor(target / playback.interval)]!);
  runTo(playback.state, playback.tracks, target);
}

function playTick(state: State, tracks: readonly Track[]): GameEvent[] {
  const inputs = tracks.map((track) => track[state.tick]!);
  return step(state, inputs);
}

function runTo(state: State, tracks: readonly Track[], tick: number): void {
  while (state.tick < tick) playTick(state, tracks);
}

/** A summary's stats in a fixed order, whatever the order of its keys. */
const statsOf = ({ checksum, outcome, seats }: Summary) =>
  JSON.stringify([
    checksum,
    outcome && [outcome.result, outcome.cause, outcome.tick, outcome.winners],
    seats.map(({ score, kills }) => [score, kills]),
  ]);

function verify(state: State, recorded: Summary): void {
  if (statsOf(summarise(state)) !== statsOf(recorded)) refuse({ code: 'replayMismatch' });
}
