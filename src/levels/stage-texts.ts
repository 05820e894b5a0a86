import type { Level } from '../game/setup.ts';
import { readLevelText } from './text.ts';

// In order of file name.
const TEXTS = Object.values(
  import.meta.glob<string>('./stages/*.txt', { query: '?raw', import: 'default', eager: true }),
);

export function readStage(stage: number): Level {
  const text = TEXTS[stage - 1];
  if (!text) throw new RangeError(`There is no stage ${stage}`);
  return readLevelText(text);
}
