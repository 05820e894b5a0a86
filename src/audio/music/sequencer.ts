import { Howler } from 'howler';
import type { Bank } from '../bank.ts';
import type { Recipe } from '../synth/recipe.ts';
import { arrange, PARTS, type Loop, type Part } from './arrangement.ts';
import type { Danger, Score } from './score.ts';

/** Notes are handed to the audio graph this early, so that a slow frame does not break the beat. */
const LOOKAHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.05;
const FADE_SECONDS = 0.03;

/** Plays a score a note at a time. The battle's ticks drive it, so it has no timer, and it keeps its place in a pause. */
export function createSequencer(bank: Bank) {
  const { ctx: context, masterGain } = Howler;
  const bus = new GainNode(context);
  bus.connect(masterGain);
  const inputs = new Map<string, AudioNode>();
  for (const [part, { gain, pan }] of Object.entries(PARTS)) {
    const input = new GainNode(context, { gain });
    input.connect(new StereoPannerNode(context, { pan })).connect(bus);
    inputs.set(part, input);
  }
  let song: { score: Score; loop: Loop; step: number; buffers?: Map<Recipe, AudioBuffer> } | undefined;
  let run: { volume: number; nextAt: number; danger: Danger } | undefined;
  const playing = new Set<AudioBufferSourceNode>();

  /** Renders a score's notes, unless it is the current one. */
  async function prepare(score: Score) {
    if (score === song?.score) return;
    stop();
    const next: typeof song = (song = { score, loop: arrange(score), step: 0 });
    const buffers = new Map<Recipe, AudioBuffer>();
    const strikes = next.loop.steps.flatMap((step) => Object.values(step).flat());
    // One at a time, so that an effect that is needed now never waits behind them.
    for (const recipe of new Set(strikes.map((strike) => strike.recipe))) {
      if (song !== next) return;
      buffers.set(recipe, await bank.loadBuffer(recipe));
    }
    next.buffers = buffers;
  }

  function strike(buffer: AudioBuffer, part: Part, time: number) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(inputs.get(part)!);
    source.addEventListener('ended', () => playing.delete(source));
    playing.add(source);
    source.start(time);
  }

  function stop() {
    if (!run) return;
    bus.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    for (const source of playing) source.stop(context.currentTime + 5 * FADE_SECONDS);
    run = undefined;
  }

  function play(score: Score, danger: Danger, volume: number) {
    if (score !== song?.score) void prepare(score);
    if (!song?.buffers) return;
    const { loop, buffers } = song;
    const now = context.currentTime;
    if (!run) {
      run = { volume, nextAt: now + LEAD_IN_SECONDS, danger };
      bus.gain.setTargetAtTime(volume, now, FADE_SECONDS);
      song.step -= song.step % loop.stepsPerBar;
    }
    // Down at once for a warning, and back up slowly.
    if (volume !== run.volume) bus.gain.setTargetAtTime(volume, now, volume < run.volume ? 0.015 : 0.3);
    run.volume = volume;

    for (; run.nextAt < now + LOOKAHEAD_SECONDS; run.nextAt += loop.stepSeconds) {
      // Layers join on any bar line, and leave only at the end of a phrase.
      if (song.step % (loop.stepsPerBar * (danger > run.danger ? 1 : 4)) === 0) run.danger = danger;
      // Steps missed in a stall are skipped, or they would all sound at once.
      if (run.nextAt >= now) {
        for (const { part, recipe, delay } of loop.steps[song.step]![run.danger]) {
          strike(buffers.get(recipe)!, part, run.nextAt + delay);
        }
      }
      song.step = (song.step + 1) % loop.steps.length;
    }
  }

  function rewind() {
    stop();
    if (song) song.step = 0;
  }

  return { prepare, play, stop, rewind };
}
