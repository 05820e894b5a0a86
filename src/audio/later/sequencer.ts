import type { Note } from '../recipe.ts';
import { renderBuffer, type Speaker } from '../speaker.ts';
import { arrange, type Danger, type Loop } from './arrangement.ts';
import type { Score } from './scores.ts';

/** The music stays under this pitch, and warnings above it. */
export const MUSIC_CUTOFF_HZ = 950;
/** Notes are handed to the audio graph this early, so that a slow frame does not break the beat. */
const LOOKAHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.05;
const FADE_SECONDS = 0.03;

/** Plays a score a note at a time. The battle's ticks drive it, so it has no timer, and it keeps its place in a pause. */
export function createSequencer({ context, mixer }: Speaker) {
  const filter = new BiquadFilterNode(context, { frequency: MUSIC_CUTOFF_HZ, Q: -3 });
  filter.connect(mixer);
  let song: { score: Score; loop: Loop; step: number; buffers?: Map<Note, AudioBuffer> } | undefined;
  let run: { bus: GainNode; volume: number; nextAt: number; danger: Danger } | undefined;
  const playing = new Set<AudioBufferSourceNode>();

  /** Renders a score's notes, unless it is the current one. */
  async function prepare(score: Score) {
    if (score === song?.score) return;
    stop();
    const next: typeof song = (song = { score, loop: arrange(score), step: 0 });
    const buffers = new Map<Note, AudioBuffer>();
    for (const note of new Set(next.loop.steps.flatMap((step) => Object.values(step).flat()))) {
      if (song !== next) return;
      buffers.set(note, await renderBuffer([note]));
    }
    next.buffers = buffers;
  }

  function strike(buffer: AudioBuffer, bus: GainNode, time: number) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(bus);
    source.addEventListener('ended', () => {
      playing.delete(source);
      if (playing.size === 0 && bus !== run?.bus) bus.disconnect();
    });
    playing.add(source);
    source.start(time);
  }

  function stop() {
    if (!run) return;
    run.bus.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    for (const source of playing) source.stop(context.currentTime + 5 * FADE_SECONDS);
    run = undefined;
  }

  function play(score: Score, danger: Danger, volume: number) {
    if (score !== song?.score) void prepare(score);
    if (!song?.buffers) return;
    const { loop, buffers } = song;
    const now = context.currentTime;
    if (!run) {
      run = { bus: new GainNode(context, { gain: volume }), volume, nextAt: now + LEAD_IN_SECONDS, danger };
      run.bus.connect(filter);
      song.step -= song.step % loop.stepsPerBar;
    }
    // Down at once for a warning, and back up slowly.
    if (volume !== run.volume) run.bus.gain.setTargetAtTime(volume, now, volume < run.volume ? 0.015 : 0.3);
    run.volume = volume;

    for (; run.nextAt < now + LOOKAHEAD_SECONDS; run.nextAt += loop.stepSeconds) {
      // Layers join on any bar line, and leave only at the end of a phrase.
      if (song.step % (loop.stepsPerBar * (danger > run.danger ? 1 : 4)) === 0) run.danger = danger;
      // Steps missed in a stall are skipped, or they would all sound at once.
      if (run.nextAt >= now) {
        for (const note of loop.steps[song.step]![run.danger]) strike(buffers.get(note)!, run.bus, run.nextAt);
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
