import { explain } from '../formats/refusals/explain.ts';
import { MAX_LEVEL_FILE } from '../levels/limits.ts';
import { openLevelFile } from '../formats/open-level.ts';
import { writeLevelText } from '../levels/write-text.ts';
import { readFileUpTo } from './read-file.ts';

/** Notes go to stderr, so that the output can be saved as a level. */
export async function printLevel(file: string): Promise<void> {
  const { level, notes } = await openLevelFile(await readFileUpTo(file, MAX_LEVEL_FILE));
  console.log(writeLevelText(level).trimEnd());
  for (const note of notes) console.error(`Note: ${explain(note, 'en')}`);
}
