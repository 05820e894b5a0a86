import type { Level } from '../game/setup.ts';
import { ICE } from '../game/terrain.ts';
import firstStage from './stages/01.txt?level';

export const STAGE_COUNT = 35;
export const STAGES_PER_CHAPTER = 7;

/** Stages count from 1, chapters from 0. */
export const chapterOf = (stage: number) => Math.floor((stage - 1) / STAGES_PER_CHAPTER);

const FROZEN_CHAPTER = 3;

/** The chapter whose scenery suits a level outside the campaign: the frozen north if it is a seventh ice. */
export const chapterLike = ({ cells }: Level) =>
  cells.filter((cell) => cell === ICE).length * 7 >= cells.length ? FROZEN_CHAPTER : 0;

/** The first stage comes with the page. The others and their reader are fetched together when one is wanted. */
export async function loadStage(stage: number): Promise<Level> {
  if (stage === 1) return structuredClone(firstStage);
  const { readStage } = await import('./stage-texts.ts');
  return readStage(stage);
}
