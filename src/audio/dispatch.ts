import type { GameEvent } from '../game/events.ts';
import type { Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import { catalogueOf } from '../game/upgrades/catalogue.ts';
import type { Levels } from './audio.ts';
import { createBank } from './bank.ts';
import { createDirector, type Listener } from './director.ts';
import { createEngine } from './engine.ts';
import { weaponSoundsOf } from './event-sounds.ts';
import { createHowlerOutput } from './howler-output.ts';
import { dangerOf, hasMusic, OPENING_TICKS, scoreFor } from './music/battle-music.ts';
import { createSequencer } from './music/sequencer.ts';
import { createTunePlayer } from './music/tune-player.ts';
import { COMMON_SOUNDS, type ScreenCue, type Sound } from './sounds/catalogue.ts';
import { createVoices } from './voices.ts';

/** The first seconds of a first battle. */
const FIRST_SOUNDS: Sound[] = ['stageStart', 'hull.player', 'brick', 'thud', 'steel', 'enemyDestroyed', 'combo'];

const now = () => performance.now() / 1000;

export type Dispatcher = ReturnType<typeof createDispatcher>;

/** Sends ticks, cues and tunes to what plays them. It lasts as long as howler's context does. */
export function createDispatcher(levels: () => Levels, onTuneEnd: () => void) {
  const bank = createBank();
  for (const sound of FIRST_SOUNDS) void bank.load(sound);
  const voices = createVoices(createHowlerOutput(bank, () => levels().effects));
  const direct = createDirector(voices);
  const engine = createEngine(bank);
  const music = createSequencer(bank);
  let lastTick = 0;

  // One at a time, so that what is needed now never waits behind them.
  async function loadTheRest() {
    for (const sound of COMMON_SOUNDS) await bank.load(sound);
  }
  void loadTheRest();

  function rest() {
    engine.stop();
    music.stop();
    voices.cut(({ role }) => role === 'warning', now());
  }

  return {
    rest,
    load: bank.load,
    close: bank.close,
    playTune: createTunePlayer(bank, onTuneEnd),
    play: (sound: ScreenCue) => voices.play({ sound, volume: 1, rate: 1 }, now()),

    prepare(setup: Setup, chapter: number) {
      const weapons = setup.seats.flatMap((seat) => weaponSoundsOf(catalogueOf(setup), seat));
      for (const sound of weapons) void bank.load(sound);
      if (setup.level.boss) void bank.load('entrance');
      if (levels().music > 0) void music.prepare(scoreFor(setup, chapter));
    },

    onTick(state: State, events: readonly GameEvent[], listener: Listener, chapter: number) {
      const { seats } = listener;
      const { effects, music: musicLevel } = levels();
      if (state.tick < lastTick && state.tick < OPENING_TICKS) music.rewind();
      lastTick = state.tick;

      if (effects > 0) direct(state, events, listener, now());
      engine.rev(state.tanks.some((tank) => tank.moving && seats.includes(tank.seat)) ? effects : 0);
      if (musicLevel === 0 || !hasMusic(state)) music.stop();
      else music.play(scoreFor(state.setup, chapter), dangerOf(state, seats), musicLevel * voices.duck(now()));
    },

    /** Left alone, sounds would carry on from the middle when the context returns. */
    stopAll() {
      rest();
      voices.cut(() => true, now());
    },
  };
}
