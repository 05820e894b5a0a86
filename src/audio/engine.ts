import { SOUNDS } from './sounds.ts';
import { mixer } from './speaker.ts';
import { render, SAMPLE_RATE } from './synth.ts';

/** The engine gathers and loses speed at about this pace, so it neither clicks nor stutters at corners. */
const REV_SECONDS = 0.06;
const IDLE_RATE = 0.7;

export type Engine = Awaited<ReturnType<typeof createEngine>>;

/** The engine joins Howler's mix directly. Howler could only glide by script, at every tick; the audio thread needs none. */
export async function createEngine(context: AudioContext) {
  const samples = await render(SOUNDS.engine);
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  let running: { source: AudioBufferSourceNode; level: GainNode } | undefined;
  let volume = 0;

  function start() {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate: IDLE_RATE });
    const level = new GainNode(context, { gain: 0 });
    source.connect(level).connect(mixer());
    source.start();
    return { source, level };
  }

  return {
    /** Revs up to this volume, or down to silence with 0. */
    rev(next: number) {
      if (next === volume) return;
      volume = next;
      const { source, level } = (running ??= start());
      level.gain.setTargetAtTime(volume, context.currentTime, REV_SECONDS);
      source.playbackRate.setTargetAtTime(volume > 0 ? 1 : IDLE_RATE, context.currentTime, REV_SECONDS);
    },
    stop() {
      running?.source.stop();
      running = undefined;
      volume = 0;
    },
  };
}
