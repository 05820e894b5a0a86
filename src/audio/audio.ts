import type { GameEvent } from '../game/events.ts';
import type { Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import { createEngine, type Engine } from './engine.ts';
import { soundOf } from './event-sounds.ts';
import type { BattleAudio } from './later/battle-audio.ts';
import type { createMusic, Tune } from './music.ts';
import { SOUNDS, type Sound } from './sounds.ts';
import { openSpeaker, renderBuffer, type Speaker } from './speaker.ts';
import { createVoices, variesInPitch } from './voices.ts';

type Cue = 'stageStart' | 'select' | 'count' | 'medal' | 'pause';

export interface Audio {
  /** Levels run from 0 to 1. */
  setLevels(levels: { effects: number; music: number; muted: boolean }): void;
  /** Call when a battle is shown, so that its sounds are ready before it moves. */
  prepare(setup: Setup, chapter: number): void;
  /** Call after every tick. The chapter, 0 to 4, picks the music. */
  onTick(state: State, events: readonly GameEvent[], localSeats: readonly number[], chapter: number): void;
  play(cue: Cue): void;
  setMusic(tune: Tune | null): void;
  /** The battle is paused or left. */
  rest(): void;
}

/** How long a tap's cue may wait for the speaker that the same tap woke. */
const CUE_PATIENCE_MS = 1000;
/** The tap that unlocks sound is mostly the one that leaves the title, and then its music is never fetched. */
const MUSIC_DELAY_MS = 400;
/** A running context's clock moves many times in this long. */
const STALL_MS = 250;

/** Sound is a pleasure the game can do without: if it cannot be loaded or resumed, play goes on in silence. */
const staySilent = () => {};

export function createAudio(): Audio {
  const buffers: Partial<Record<Sound, AudioBuffer>> = {};
  const takeVoice = createVoices();
  let levels = { effects: 1, music: 1, muted: false };
  let speaker: Speaker | undefined;
  let waiting: { cue: Cue; until: number } | null = null;
  let engine: Engine | undefined;
  let clock = { time: -1, since: 0 };
  let driving = false;
  let tune: Tune | null = null;
  let playMusic: ReturnType<typeof createMusic> | undefined;
  let musicTimer: ReturnType<typeof setTimeout> | undefined;
  let battle: BattleAudio | undefined;
  let battleLoading: Promise<void> | undefined;

  const isWanted = () => !levels.muted && !document.hidden;
  const isAudible = () => speaker?.context.state === 'running' && isWanted();

  function open() {
    // Safari's Lockdown Mode has no Web Audio.
    if (speaker || !isWanted() || !window.AudioContext) return;
    speaker = openSpeaker();
    speaker.context.addEventListener('statechange', catchUp);
    renderSounds(speaker).catch(staySilent);
  }

  async function renderSounds(opened: Speaker) {
    for (const sound of Object.keys(SOUNDS) as Sound[]) {
      const buffer = (buffers[sound] = await renderBuffer(SOUNDS[sound]));
      if (sound === 'engine') engine = createEngine(opened, buffer);
      playWaitingCue();
    }
    updateMusic();
    // Once the game is stored, the rest is made in the menus, where it costs no battle a frame.
    await navigator.serviceWorker?.ready;
    await (battleLoading ??= loadBattleAudio());
  }

  function hasStalled({ currentTime: time, state }: AudioContext): boolean {
    const now = performance.now();
    if (time !== clock.time || state !== 'running') clock = { time, since: now };
    if (now - clock.since < STALL_MS) return false;
    clock.since = now;
    return true;
  }

  function wakeOrSleep() {
    open();
    if (!speaker) return;
    const { context } = speaker;
    // After a switch of apps, iOS can call a context running while its clock stands still. A restart revives it.
    if (hasStalled(context) || !isWanted()) context.suspend().catch(staySilent);
    if (isWanted()) context.resume().catch(staySilent);
  }

  function catchUp() {
    if (!isAudible()) {
      rest();
      if (tune !== 'title') tune = null;
    }
    playWaitingCue();
    updateMusic();
    // Left alone, they would carry on from the middle when the context returns.
    if (!isAudible()) speaker!.stopAll();
  }

  /** Returns false if the speaker or the sound is not ready. */
  function start(sound: Sound, volume: number): boolean {
    const buffer = buffers[sound];
    if (!buffer || !isAudible()) return false;
    if (levels.effects > 0 && takeVoice(sound, volume, performance.now())) {
      const playbackRate = variesInPitch(sound) ? 0.94 + 0.12 * Math.random() : 1;
      speaker!.play({ buffer, playbackRate }, volume * levels.effects * (battle?.duck() ?? 1));
    }
    return true;
  }

  function playWaitingCue() {
    if (waiting && (performance.now() > waiting.until || start(waiting.cue, 1))) waiting = null;
  }

  const audibleTune = () => (levels.music > 0 && isAudible() ? tune : null);

  function updateMusic() {
    clearTimeout(musicTimer);
    if (playMusic) playMusic(audibleTune(), levels.music);
    else if (audibleTune()) musicTimer = setTimeout(() => loadMusic().catch(staySilent), MUSIC_DELAY_MS);
  }

  async function loadMusic() {
    const { createMusic } = await import('./music.ts');
    playMusic ??= createMusic(speaker!, () => setMusic(null));
    updateMusic();
  }

  async function loadBattleAudio() {
    const { createBattleAudio } = await import('./later/battle-audio.ts');
    battle = createBattleAudio(speaker!);
  }

  function loadFor({ stage }: Setup) {
    // On a first visit, stage 1 leaves the network to the worker, which is fetching this file with the rest.
    if (speaker && stage !== 1) battleLoading ??= loadBattleAudio().catch(staySilent);
  }

  function setMusic(next: Tune | null) {
    tune = next;
    updateMusic();
  }

  function rest() {
    engine?.stop();
    battle?.rest();
    driving = false;
  }

  // A touch unlocks sound when it lifts, not when it lands.
  for (const type of ['pointerup', 'touchend', 'click', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, wakeOrSleep, true);
  }
  setTimeout(open);

  return {
    setLevels(next) {
      const toggled = next.muted !== levels.muted;
      levels = { ...next };
      if (toggled) wakeOrSleep();
      rest();
      updateMusic();
    },

    onTick(state, events, localSeats, chapter) {
      const moving = state.tanks.some((tank) => tank.moving && localSeats.includes(tank.seat));
      // Most ticks have nothing to play, and asking the browser whether it can be heard is not free.
      if ((!battle && events.length === 0 && moving === driving) || !isAudible()) return;
      loadFor(state.setup);
      for (const event of battle?.onTick(state, events, localSeats, chapter, levels) ?? events) {
        const heard = soundOf(event, state, localSeats);
        if (heard) start(...heard);
      }
      if (moving === driving || !engine) return;
      driving = moving;
      engine.rev(moving ? levels.effects : 0);
    },

    play(cue) {
      if (start(cue, 1) || !isWanted() || !navigator.userActivation?.isActive) return;
      waiting = { cue, until: performance.now() + CUE_PATIENCE_MS };
      // A gamepad's button may unlock sound too, but sends no event.
      wakeOrSleep();
    },

    prepare(setup, chapter) {
      loadFor(setup);
      if (levels.music > 0) battleLoading?.then(() => battle?.prepare(setup, chapter), staySilent);
    },

    setMusic,
    rest,
  };
}
