import type { Howl } from 'howler';
import type { Bank } from './bank.ts';
import type { Output, Voice } from './voices.ts';

/** Plays voices through howler at `level()`. One that has not loaded is dropped, and asked for. */
export function createHowlerOutput(bank: Bank, level: () => number): Output {
  const idsOf = new Map<Howl, number[]>();
  const started = new WeakMap<Voice, number>();

  // A panner takes 3 dB from a sound in the middle, so one that has none is lowered to match.
  const volumeOf = ({ gain, pan }: Voice) => gain * level() * (pan === undefined ? Math.SQRT1_2 : 1);

  /** A new id has to be restarted to take a panner, so those that have ended are used again. */
  function freeId(howl: Howl): number {
    const ids = idsOf.get(howl) ?? [];
    const id = ids.find((each) => !howl.playing(each)) ?? howl.play();
    if (!ids.includes(id)) idsOf.set(howl, [...ids, id]);
    return id;
  }

  return {
    start(voice) {
      const howl = bank.get(voice.sound);
      if (!howl) return void bank.load(voice.sound);
      if (level() === 0) return;
      const id = freeId(howl);
      howl.volume(volumeOf(voice), id);
      howl.rate(voice.rate, id);
      if (voice.pan !== undefined) howl.stereo(voice.pan, id);
      started.set(voice, howl.play(id));
    },
    lower(voice) {
      if (started.has(voice)) bank.get(voice.sound)!.volume(volumeOf(voice), started.get(voice)!);
    },
    stop(voice) {
      if (started.has(voice)) bank.get(voice.sound)!.stop(started.get(voice));
    },
  };
}
