import { renderBuffer, type Speaker, type Voice } from './speaker.ts';
import { TUNES } from './tunes.ts';

export type Tune = keyof typeof TUNES;

const TITLE_ROUNDS = 3;
const FADE_SECONDS = 0.12;

/** `onEnd` is called when a tune has been heard out. A tune takes megabytes, so none is kept. */
export function createMusic({ context, play }: Speaker, onEnd: () => void) {
  let current: { tune: Tune; voice?: Voice } | null = null;
  let level = 0;

  async function start(tune: Tune) {
    const turn: typeof current = (current = { tune });
    const buffer = await renderBuffer(TUNES[tune]);
    if (current !== turn) return;

    const { source } = (turn.voice = play({ buffer, loop: tune === 'title' }, level));
    if (source.loop) source.stop(context.currentTime + buffer.duration * TITLE_ROUNDS);
    source.addEventListener('ended', () => current === turn && onEnd());
  }

  function stop() {
    current?.voice?.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
    current?.voice?.source.stop(context.currentTime + FADE_SECONDS * 2);
    current = null;
  }

  return (tune: Tune | null, volume: number): void => {
    if (tune !== current?.tune) stop();
    level = volume;
    if (current?.voice) current.voice.gain.value = level;
    if (tune && !current) void start(tune);
  };
}
