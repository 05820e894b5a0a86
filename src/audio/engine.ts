import { Howler } from 'howler';
import type { Bank } from './bank.ts';
import { ENGINE } from './sounds/effects.ts';

/** The engine gathers and loses speed at about this pace, so it neither clicks nor stutters at corners. */
const REV_SECONDS = 0.06;
const IDLE_RATE = 0.7;

/** The hum of the player's tank. It feeds howler's output directly, since a `Howl` cannot glide in pitch. */
export function createEngine(bank: Bank) {
  const { ctx: context, masterGain } = Howler;
  const level = new GainNode(context, { gain: 0 });
  level.connect(masterGain);
  let buffer: AudioBuffer | undefined;
  let source: AudioBufferSourceNode | undefined;
  let volume = 0;
  void bank.loadBuffer(ENGINE).then((loaded) => (buffer = loaded));

  /** Revs up to this volume, or down to silence with 0. */
  function rev(next: number) {
    if (next === volume || !buffer) return;
    volume = next;
    if (!source) {
      source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate: IDLE_RATE });
      source.connect(level);
      source.start();
    }
    level.gain.setTargetAtTime(volume, context.currentTime, REV_SECONDS);
    source.playbackRate.setTargetAtTime(volume > 0 ? 1 : IDLE_RATE, context.currentTime, REV_SECONDS);
  }

  function stop() {
    rev(0);
    source?.stop();
    source = undefined;
  }

  return { rev, stop };
}
