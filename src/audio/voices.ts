import { ROLES, SOUNDS, type Role, type Sound } from './sounds/catalogue.ts';
import { lengthOf } from './synth/recipe.ts';

/** What is left of the music and of other sounds while a warning plays. */
export const DUCKED = 0.5;
/** These would nag at their role's pace. */
const LONG_GAPS: Partial<Record<Sound, number>> = { alarm: 4, windUp: 0.25 };

/** A sound that is asked for. */
export interface Cue {
  sound: Sound;
  volume: number;
  /** From -1, the left, to 1. A sound with no place has none. */
  pan?: number;
  rate: number;
  /** The tank whose end cuts it short. */
  tankId?: number;
}

/** A sound that plays. Times are in seconds. */
export interface Voice extends Cue {
  role: Role;
  gain: number;
  endsAt: number;
}

/** Where voices go: to howler, or into a recording. */
export interface Output {
  start(voice: Voice, now: number): void;
  /** Its gain has dropped. */
  lower(voice: Voice, now: number): void;
  stop(voice: Voice, now: number): void;
}

export type Voices = ReturnType<typeof createVoices>;

/** Decides which cues are heard. */
export function createVoices(output: Output) {
  let playing: Voice[] = [];
  const latest = new Map<Sound, { volume: number; repeatAt: number }>();

  const duck = (now: number) => (playing.some(({ role, endsAt }) => role === 'warning' && endsAt > now) ? DUCKED : 1);

  function cut(isDone: (voice: Voice) => boolean, now: number) {
    for (const voice of playing) if (voice.endsAt > now && isDone(voice)) output.stop(voice, now);
    playing = playing.filter((voice) => !isDone(voice));
  }

  function lowerOthers(now: number) {
    for (const voice of playing) {
      if (!ROLES[voice.role].ducks || voice.gain < voice.volume) continue;
      voice.gain *= DUCKED;
      output.lower(voice, now);
    }
  }

  function play(cue: Cue, now: number) {
    const { sound, volume, rate } = cue;
    const last = latest.get(sound);
    if (last && now < last.repeatAt && volume <= last.volume) return;

    // What others do must not take the voices of the player's own deeds.
    const { role: ownRole, recipe } = SOUNDS[sound];
    const role = volume < 1 && ROLES[ownRole].ducks ? 'background' : ownRole;
    const { voices, steals, gap, ducks } = ROLES[role];
    playing = playing.filter(({ endsAt }) => endsAt > now);
    const peers = playing.filter((voice) => voice.role === role);
    if (peers.length >= voices) {
      if (!steals) return;
      cut((voice) => voice === peers[0], now);
    }

    if (role === 'warning') lowerOthers(now);
    const voice = { ...cue, role, gain: volume * (ducks ? duck(now) : 1), endsAt: now + lengthOf(recipe) / rate };
    latest.set(sound, { volume, repeatAt: now + (LONG_GAPS[sound] ?? gap) });
    playing.push(voice);
    output.start(voice, now);
  }

  return { play, cut, duck };
}
