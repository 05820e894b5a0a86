import type { Level } from '../game/setup.ts';
import firstStage from './stages/01.txt?level';

export const STAGE_COUNT = 35;
export const STAGES_PER_CHAPTER = 7;

/** Stages count from 1, chapters from 0. */
export const chapterOf = (stage: number) => Math.floor((stage - 1) / STAGES_PER_CHAPTER);

/** The first stage comes with the page. The others, and their reader, are fetched together when one is wanted. */
export async function loadStage(stage: number): Promise<Level> {
  return stage === 1 ? structuredClone(firstStage) : (await import('./stage-texts.ts')).readStage(stage);
}
