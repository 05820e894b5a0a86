import type { Level } from '../game/setup.ts';
import { readLevelText } from './text.ts';

export const STAGE_COUNT = 35;
export const STAGES_PER_CHAPTER = 7;

// In order of file name. Each is fetched when it is first wanted.
const TEXTS = Object.values(import.meta.glob<string>('./stages/*.txt', { query: '?raw', import: 'default' }));

/** Stages count from 1, chapters from 0. */
export const chapterOf = (stage: number) => Math.floor((stage - 1) / STAGES_PER_CHAPTER);

export async function loadStage(stage: number): Promise<Level> {
  const loadText = TEXTS[stage - 1];
  if (!loadText) throw new RangeError(`There is no stage ${stage}`);
  return readLevelText(await loadText());
}
