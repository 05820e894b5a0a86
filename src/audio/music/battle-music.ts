import { bossOf } from '../../game/bosses/bosses.ts';
import { progressOf } from '../../game/outcome.ts';
import { enemiesOnField } from '../../game/queries.ts';
import type { Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { BOSS_SCORE, CHAPTER_SCORES } from './battle-scores.ts';
import type { Danger } from './score.ts';

/** The music waits for the stage's opening call. */
export const OPENING_TICKS = 80;

export const scoreFor = ({ level }: Setup, chapter: number) => (level.boss ? BOSS_SCORE : CHAPTER_SCORES[chapter]!);

export const hasMusic = (state: State) =>
  !state.outcome && state.tick >= OPENING_TICKS && bossOf(state)?.action !== 'enter';

/** A crowd, a last life and the closing stretch each add a layer of music. A hit on the base brings in all. */
export function dangerOf(state: State, localSeats: readonly number[]): Danger {
  if (state.baseGrace > 0) return 2;
  const boss = bossOf(state);
  if (boss) return boss.phase > 0 ? 2 : 1;
  const { left, total } = progressOf(state);
  const { freeForAll, endlessLives } = state.rules;
  const reasons = [
    freeForAll || enemiesOnField(state) >= 4,
    !endlessLives && localSeats.some((seat) => state.seats[seat]!.lives === 1),
    left < total / 3,
  ];
  return Math.min(reasons.filter(Boolean).length, 2) as Danger;
}
