import type { Howl } from 'howler';
import { load } from './speaker.ts';
import { TUNES } from './tunes.ts';

export type Tune = keyof typeof TUNES;

const TITLE_ROUNDS = 3;
const FADE_MS = 120;

/** `onEnd` is called when a tune has been heard out. */
export function createMusic(onEnd: () => void) {
  let current: { tune: Tune; howl?: Howl } | null = null;
  let level = 0;

  async function start(tune: Tune) {
    const turn: typeof current = (current = { tune });
    const howl = await load(TUNES[tune]);
    if (current !== turn) {
      howl.unload();
      return;
    }

    let roundsLeft = tune === 'title' ? TITLE_ROUNDS : 1;
    turn.howl = howl.on('end', () => {
      if (current !== turn) return;
      roundsLeft -= 1;
      if (roundsLeft > 0) howl.play();
      else onEnd();
    });
    howl.volume(level);
    howl.play();
  }

  /** A tune takes megabytes, so it is not kept. */
  function stop() {
    const howl = current?.howl;
    current = null;
    if (!howl) return;
    howl.fade(level, 0, FADE_MS);
    setTimeout(() => howl.unload(), FADE_MS * 2);
  }

  return (tune: Tune | null, volume: number): void => {
    if (tune !== current?.tune) stop();
    level = volume;
    if (current) current.howl?.volume(level);
    else if (tune) void start(tune);
  };
}
