import type { Setup } from '../game/setup.ts';
import type { Audio, Levels } from './audio.ts';
import { createDispatcher, type Dispatcher } from './dispatch.ts';
import type { Score } from './music/score.ts';
import { TUNES, type Tune } from './music/tunes.ts';
import type { ScreenCue } from './sounds/catalogue.ts';
import { keepUnlocked } from './unlock.ts';

/** How long a tap's cue may wait for its sound, or for the context that the same tap woke. */
const CUE_PATIENCE_MS = 1000;

/** Holds what the screens have asked for, and has it played whenever there is a context that can be heard. */
export function createPlayer(levels: Levels): Audio {
  let dispatcher: Dispatcher | undefined;
  let battle: [setup: Setup, chapter: number] | undefined;
  let tune: Tune | null = null;
  let waiting: { cue: ScreenCue; until: number } | null = null;

  const context = keepUnlocked({
    onOpen() {
      dispatcher?.close();
      dispatcher = createDispatcher(
        () => levels,
        () => setMusic(null),
      );
      if (battle) dispatcher.prepare(...battle);
      updateTune();
    },
    onChange() {
      if (!context.isAudible()) {
        dispatcher?.stopAll();
        // A fanfare's moment has passed by the time that sound returns.
        if (tune && (TUNES[tune] as Score).ends) tune = null;
      }
      void playWaitingCue();
      updateTune();
    },
  });

  const updateTune = () => dispatcher?.playTune(levels.music > 0 && context.isAudible() ? tune : null, levels.music);

  function setMusic(next: Tune | null) {
    tune = next;
    updateTune();
  }

  async function playWaitingCue() {
    const asked = waiting;
    if (!asked) return;
    await dispatcher?.load(asked.cue);
    if (waiting !== asked || !context.isAudible()) return;
    waiting = null;
    if (performance.now() < asked.until) dispatcher?.play(asked.cue);
  }

  context.setMuted(levels.muted);
  context.wakeOrSleep();

  return {
    setMusic,
    rest: () => dispatcher?.rest(),

    setLevels(next) {
      levels = next;
      context.setMuted(levels.muted);
      dispatcher?.rest();
      updateTune();
    },

    prepare(setup, chapter) {
      battle = [setup, chapter];
      dispatcher?.prepare(setup, chapter);
    },

    onTick(...tick) {
      if (context.isAudible()) dispatcher?.onTick(...tick);
    },

    play(cue) {
      if (!context.isAudible()) {
        if (levels.muted || !navigator.userActivation?.isActive) return;
        // A gamepad's button may unlock sound too, but sends no event.
        context.wakeOrSleep();
      }
      waiting = { cue, until: performance.now() + CUE_PATIENCE_MS };
      void playWaitingCue();
    },
  };
}
