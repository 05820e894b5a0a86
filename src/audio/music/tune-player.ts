import type { Howl } from 'howler';
import type { Bank } from '../bank.ts';
import type { Score } from './score.ts';
import { TUNES, type Tune } from './tunes.ts';

/** Then a screen that is left alone falls silent, and keeps no timer. */
const ROUNDS = 3;
const FADE_MS = 150;

/** Plays a screen's tune through howler. `onEnd` is called when one is heard out. A tune takes megabytes, so none is kept. */
export function createTunePlayer(bank: Bank, onEnd: () => void) {
  let current: { tune: Tune; howl?: Howl } | null = null;
  let level = 0;

  async function start(tune: Tune) {
    const turn: typeof current = (current = { tune });
    const score: Score = TUNES[tune];
    const howl = await bank.loadTune(score);
    if (current !== turn) return bank.unload(howl);

    let roundsLeft = score.ends ? 1 : ROUNDS;
    howl.on('end', () => --roundsLeft === 0 && current === turn && onEnd());
    turn.howl = howl.loop(!score.ends);
    howl.volume(level);
    howl.play();
  }

  function stop() {
    const howl = current?.howl?.fade(level, 0, FADE_MS);
    if (howl) setTimeout(() => bank.unload(howl), FADE_MS);
    current = null;
  }

  return (tune: Tune | null, volume: number): void => {
    if (tune !== current?.tune) stop();
    level = volume;
    current?.howl?.volume(level);
    if (tune && !current) void start(tune);
  };
}
