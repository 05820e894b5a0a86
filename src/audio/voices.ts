import { lengthOf } from './recipe.ts';
import { SOUNDS, type Sound } from './sounds.ts';

export const MAX_VOICES = 10;
/** The din of battle stops short of the cap, so that there is room for news such as an alarm or a lost life. */
const MAX_DIN = 6;
export const ALARM_GAP_MS = 4000;
/** Closer than this, two of a kind only sound like one, louder. */
const REPEAT_GAP_MS = 40;

const DIN: readonly Sound[] = ['enemyShot', 'brick', 'steel', 'thud', 'glance', 'cancel'];

/** Sounds that come again and again are never played at quite the same pitch. */
export const variesInPitch = (sound: Sound) => DIN.includes(sound) || ['shot', 'hit', 'enemyDestroyed'].includes(sound);

/** Returns a function that takes a voice for a sound, or says that it must be dropped. */
export function createVoices() {
  let voices: { sound: Sound; volume: number; repeatAt: number; endsAt: number }[] = [];

  return (sound: Sound, volume: number, now: number): boolean => {
    voices = voices.filter((voice) => now < Math.max(voice.repeatAt, voice.endsAt));
    if (voices.length >= (volume < 1 || DIN.includes(sound) ? MAX_DIN : MAX_VOICES)) return false;
    if (voices.some((voice) => voice.sound === sound && voice.volume >= volume && now < voice.repeatAt)) return false;

    const repeatAt = now + (sound === 'alarm' ? ALARM_GAP_MS : REPEAT_GAP_MS);
    voices.push({ sound, volume, repeatAt, endsAt: now + lengthOf(SOUNDS[sound]) * 1000 });
    return true;
  };
}
