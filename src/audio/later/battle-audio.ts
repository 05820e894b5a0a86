import { bossOf } from '../../game/bosses/bosses.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { renderBuffer, type Speaker, type Voice } from '../speaker.ts';
import { ALARM_GAP_MS } from '../voices.ts';
import { ambientCues, cuesOf, dangerOf } from './cues.ts';
import { BOSS_SCORE, CHAPTER_SCORES } from './scores.ts';
import { createSequencer } from './sequencer.ts';
import { isWarning, LATER_SOUNDS, WARNINGS, type LaterSound } from './sounds.ts';

/** What is left of the music and of other sounds while a warning plays. */
export const DUCKED = 0.6;
/** Warnings are counted apart from the rest, so that no din can crowd one out. */
const MOST_WARNINGS = 6;
const MOST_REPORTS = 4;
const REPEAT_GAP_SECONDS = 0.09;
/** The music waits for the stage's opening call. */
const OPENING_TICKS = 80;

/** These come once, so they are never dropped. */
const MILESTONES = new Set<LaterSound>([
  'entrance',
  'rage',
  'dying',
  'bossDestroyed',
  'factoryDestroyed',
  'lastKill',
  'held',
  'demolished',
  'escorted',
]);

const scoreFor = ({ level }: Setup, chapter: number) => (level.boss ? BOSS_SCORE : CHAPTER_SCORES[chapter]!);

export type BattleAudio = ReturnType<typeof createBattleAudio>;

/** The battle's music, and every sound that stage 1 can do without. */
export function createBattleAudio(speaker: Speaker) {
  const { context } = speaker;
  const music = createSequencer(speaker);
  const buffers = new Map<LaterSound, AudioBuffer>();
  const repeatAt = new Map<LaterSound, number>();
  let playing: { sound: LaterSound; voice: Voice; endsAt: number; tankId?: number }[] = [];
  let lastTick = 0;
  let announced = false;

  async function renderSounds() {
    for (const sound of new Set(['entrance', ...Object.keys(WARNINGS), ...Object.keys(LATER_SOUNDS)] as LaterSound[])) {
      buffers.set(sound, await renderBuffer(LATER_SOUNDS[sound]));
    }
  }
  void renderSounds();

  const duck = () =>
    playing.some(({ sound, endsAt }) => isWarning(sound) && endsAt > context.currentTime) ? DUCKED : 1;

  function silence(isDone: (entry: (typeof playing)[number]) => boolean) {
    for (const { voice } of playing.filter(isDone)) {
      voice.gain.setTargetAtTime(0, context.currentTime, 0.01);
      voice.source.stop(context.currentTime + 0.05);
    }
    playing = playing.filter((entry) => !isDone(entry));
  }

  /** Returns false if the sound is not rendered yet. */
  function start(sound: LaterSound, volume: number, tankId?: number): boolean {
    const buffer = buffers.get(sound);
    const now = context.currentTime;
    if (!buffer) return false;
    if (volume === 0 || now < (repeatAt.get(sound) ?? 0)) return true;

    playing = playing.filter(({ endsAt }) => endsAt > now);
    const peers = playing.filter((other) => isWarning(other.sound) === isWarning(sound));
    const isOnTop = isWarning(sound) || MILESTONES.has(sound);
    if (!isOnTop && peers.length >= MOST_REPORTS) return true;
    // The oldest warning has been heard, so it gives way.
    if (isWarning(sound) && peers.length >= MOST_WARNINGS) silence((entry) => entry === peers[0]);

    repeatAt.set(sound, now + (sound === 'alarm' ? ALARM_GAP_MS / 1000 : REPEAT_GAP_SECONDS));
    const voice = speaker.play({ buffer }, isOnTop ? volume : volume * duck());
    playing.push({ sound, voice, endsAt: now + buffer.duration, tankId });
    return true;
  }

  /** Returns whether it had a sound for the event. */
  function hear(event: GameEvent, state: State, volume: number): boolean {
    // A fuse or a sniper's line ends with its tank.
    if (event.type === 'tankDestroyed') silence(({ tankId }) => tankId === event.tankId);
    const tankId = event.type === 'actionBegun' && event.action !== 'dying' ? event.tankId : undefined;
    return cuesOf(event, state)
      .map((sound) => start(sound, volume, tankId))
      .includes(true);
  }

  return {
    duck,
    prepare: (setup: Setup, chapter: number) => music.prepare(scoreFor(setup, chapter)),

    /** Returns the events that it has no sound for. */
    onTick(
      state: State,
      events: readonly GameEvent[],
      localSeats: readonly number[],
      chapter: number,
      levels: { effects: number; music: number },
    ): GameEvent[] {
      if (state.tick < lastTick && state.tick < OPENING_TICKS) {
        music.rewind();
        announced = false;
      }
      lastTick = state.tick;

      const isEntering = bossOf(state)?.action === 'enter';
      announced = isEntering && (announced || start('entrance', levels.effects));
      const unheard = events.filter((event) => !hear(event, state, levels.effects));
      for (const sound of ambientCues(state)) start(sound, levels.effects);

      if (state.outcome || levels.music === 0 || isEntering || state.tick < OPENING_TICKS) music.stop();
      else music.play(scoreFor(state.setup, chapter), dangerOf(state, localSeats), levels.music * duck());
      return unheard;
    },

    rest() {
      music.stop();
      silence(({ sound }) => isWarning(sound));
    },
  };
}
