import type { GameEvent } from '../game/events.ts';
import type { Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import type { Listener } from './director.ts';
import type { Tune } from './music/tunes.ts';
import type { ScreenCue } from './sounds/catalogue.ts';

/** Volumes run from 0 to 1. */
export interface Levels {
  effects: number;
  music: number;
  muted: boolean;
}

export interface Audio {
  setLevels(levels: Levels): void;
  /** Call when a battle is shown, so that its sounds are ready before it moves. */
  prepare(setup: Setup, chapter: number): void;
  /** Call after every tick. The chapter, 0 to 4, picks the music. */
  onTick(state: State, events: readonly GameEvent[], listener: Listener, chapter: number): void;
  play(cue: ScreenCue): void;
  setMusic(tune: Tune | null): void;
  /** The battle is paused or left. */
  rest(): void;
}

/** A cue that has waited longer than this for sound to load is no longer an answer to its tap. */
const STALE_MS = 500;

/** Stands in for sound until it has loaded, which it does once a screen that makes any is on show. */
export function createAudio(): Audio {
  let levels: Levels = { effects: 1, music: 1, muted: false };
  let player: Audio | undefined;
  let isLoading = false;
  const missed = new Map<keyof Audio, (player: Audio) => void>();

  async function load() {
    const { createPlayer } = await import('./player.ts');
    player = createPlayer(levels);
    for (const call of missed.values()) call(player);
    missed.clear();
  }

  function loadIfWanted() {
    // Safari's Lockdown Mode has no Web Audio.
    if (isLoading || missed.size === 0 || levels.muted || !window.AudioContext) return;
    isLoading = true;
    // The timer lets the screen be drawn first. If sound cannot be loaded, play goes on in silence.
    setTimeout(() => load().catch(() => {}));
  }

  /** Of the calls of one name that come too early, the last is made later. */
  function ask(name: keyof Audio, call: (player: Audio) => void) {
    if (player) return call(player);
    missed.set(name, call);
    loadIfWanted();
  }

  return {
    setLevels(next) {
      levels = next;
      player?.setLevels(levels);
      loadIfWanted();
    },
    prepare: (setup, chapter) => ask('prepare', (player) => player.prepare(setup, chapter)),
    setMusic: (tune) => ask('setMusic', (player) => player.setMusic(tune)),
    play(cue) {
      const staleAt = performance.now() + STALE_MS;
      ask('play', (player) => performance.now() < staleAt && player.play(cue));
    },
    onTick: (...tick) => player?.onTick(...tick),
    rest: () => player?.rest(),
  };
}
