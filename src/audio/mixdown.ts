import type { GameEvent } from '../game/events.ts';
import type { State } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import { createDirector } from './director.ts';
import { SOUNDS, type Sound } from './sounds/catalogue.ts';
import { renderEffect } from './synth/effect.ts';
import { mixInto, type Stereo } from './synth/pcm.ts';
import { createVoices, type Voice } from './voices.ts';

/** A voice, with the seconds at which it began and was cut short. */
type Take = Voice & { at: number; until?: number };

/** Notes what the people in `seats` would hear of the ticks that it is given. It needs no browser. */
export function createRecorder(seats: readonly number[]) {
  const takes = new Map<Voice, Take>();
  const direct = createDirector(
    createVoices({
      start: (voice, at) => takes.set(voice, { ...voice, at }),
      stop: (voice, until) => (takes.get(voice)!.until = until),
    }),
  );
  let ticks = 0;

  return {
    onTick: (state: State, events: readonly GameEvent[]) => direct(state, events, seats, ticks++ / TICKS_PER_SECOND),
    takes: () => [...takes.values()],
  };
}

/** Mixes takes over a background, such as `silence` or a tune. No limiter follows, so the sum may pass full scale. */
export function mixDown(takes: readonly Take[], mix: Stereo): Stereo {
  const rendered = new Map<Sound, Float32Array>();
  for (const take of takes) {
    if (!rendered.has(take.sound)) rendered.set(take.sound, renderEffect(SOUNDS[take.sound]));
    mixInto(mix, rendered.get(take.sound)!, take);
  }
  return mix;
}
