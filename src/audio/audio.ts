import type { GameEvent } from '../game/events.ts';
import type { State } from '../game/state.ts';

export type Cue = 'stageStart' | 'select' | 'count' | 'medal' | 'pause';
export type Tune = 'title' | 'won' | 'lost';

export interface Audio {
  setLevels(levels: { effects: number; music: number; muted: boolean }): void;
  onTick(state: State, events: readonly GameEvent[], localSeats: readonly number[]): void;
  play(cue: Cue): void;
  setMusic(tune: Tune | null): void;
  rest(): void;
}

/** Silent until the sounds are added. */
export function createAudio(): Audio {
  return { setLevels() {}, onTick() {}, play() {}, setMusic() {}, rest() {} };
}
