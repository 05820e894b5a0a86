import type { Level } from '../game/setup.ts';
import { readLevelText } from './text.ts';

const readField = (file: { default: string }) => readLevelText(file.default);

export const loadSkirmishField = (): Promise<Level> => import('./fields/skirmish.txt?raw').then(readField);

/** Smallest first. */
export async function loadArenaFields(): Promise<Level[]> {
  const files = await Promise.all([
    import('./fields/courtyard.txt?raw'),
    import('./fields/lagoon.txt?raw'),
    import('./fields/frozen-lake.txt?raw'),
    import('./fields/ruined-city.txt?raw'),
  ]);
  return files.map(readField);
}
