import type { GameEvent } from '../game/events.ts';
import type { State } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { createDirector, type Listener } from './director.ts';
import { SOUNDS, type Sound } from './sounds/catalogue.ts';
import { renderEffect } from './synth/effect.ts';
import { mixInto, type Stereo } from './synth/pcm.ts';
import { SAMPLE_RATE } from './synth/synth.ts';
import { createVoices, DUCKED, type Voice } from './voices.ts';

/** A voice, with the seconds at which it began, was lowered and was cut short. */
type Take = Voice & { at: number; loweredAt?: number; until?: number };

/** Notes what a listener would hear of the ticks that it is given. It needs no browser. */
export function createRecorder(listener: Listener) {
  const takes = new Map<Voice, Take>();
  const direct = createDirector(
    createVoices({
      start: (voice, at) => takes.set(voice, { ...voice, at }),
      lower: (voice, at) => (takes.get(voice)!.loweredAt = at),
      stop: (voice, until) => (takes.get(voice)!.until = until),
    }),
  );
  let ticks = 0;

  return {
    onTick: (state: State, events: readonly GameEvent[]) => direct(state, events, listener, ticks++ / TICKS_PER_SECOND),
    takes: () => [...takes.values()],
  };
}

/** Adds what is heard from `start` seconds into a recording to `silence` or a tune, and rounds off the sum's peaks. */
export function mixDown(takes: readonly Take[], mix: Stereo, start = 0): Stereo {
  const rendered = new Map<Sound, Float32Array>();
  const end = start + mix[0].length / SAMPLE_RATE;
  for (const { sound, gain, pan = 0, rate, at, endsAt, until = Infinity, loweredAt = until } of takes) {
    if (at > end || endsAt < start) continue;
    if (!rendered.has(sound)) rendered.set(sound, renderEffect(SOUNDS[sound]));
    const add = (gain: number, from: number, to: number) =>
      mixInto(mix, rendered.get(sound)!, { gain, pan, rate, at: at - start, from: from - start, until: to - start });
    add(gain, at, loweredAt);
    add(gain * DUCKED, loweredAt, until);
  }
  for (const channel of mix) channel.forEach((sample, at) => (channel[at] = Math.tanh(sample)));
  return mix;
}
