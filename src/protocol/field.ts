import type { Level } from '../game/setup.ts';
import { findProblems } from '../levels/problems.ts';
import { writeLevelText } from '../levels/write-text.ts';

/** Any level as the text of an Arena field. */
export const fieldText = (level: Level) => writeLevelText({ ...level, ruleSet: 'arena', enemies: [] });

/** What would keep a match on this level from being fought, if anything. */
export const faultOf = (level: Level) => findProblems({ ...level, ruleSet: 'arena' }).find(({ serious }) => serious);
