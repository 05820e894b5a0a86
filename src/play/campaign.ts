import { freshSeat } from '../game/battle.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import type { Difficulty } from '../game/rule-sets.ts';
import type { Level, SeatSetup, Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import { chapterOf } from '../levels/stages.ts';

export type Partner = 'none' | 'wingman' | 'person';

/** By the desert, a player who came straight through would have found a star. */
const FIRST_CHAPTER_WITH_STAR = 2;

/** A stage that is retried or picked from the list: nothing carries over. */
export function freshStageSetup(
  level: Level,
  stage: number,
  difficulty: Difficulty,
  seed: number,
  partner: Partner,
): Setup {
  const stars = chapterOf(stage) >= FIRST_CHAPTER_WITH_STAR ? 1 : 0;
  return {
    edition: LATEST_EDITION,
    level,
    seed,
    overrides: {},
    difficulty,
    stage,
    seats: defenders(level, difficulty, partner, stars),
  };
}

/** A person with full lives, and their partner if they have one. */
export function defenders(level: Level, difficulty: Difficulty, partner: Partner, stars = 0): SeatSetup[] {
  const first = freshSeat(level, difficulty, { stars });
  return partner === 'none' ? [first] : [first, { ...first, colour: 1, wingman: partner === 'wingman' }];
}

/** The stage after a win: lives, stars and score carry over, and a fallen partner returns with one life. */
export function nextStageSetup(won: State, level: Level, seed: number): Setup {
  const seats = won.seats.map(({ lives, stars, score }, seat) => ({
    ...won.setup.seats[seat]!,
    lives: Math.max(lives, 1),
    stars,
    score,
  }));
  return { ...won.setup, level, seed, stage: won.setup.stage + 1, seats };
}
