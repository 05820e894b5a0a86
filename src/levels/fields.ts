import type { Level } from '../game/setup.ts';
import { readLevelText } from './text.ts';

const readField = (file: { default: string }) => readLevelText(file.default);

export const loadSkirmishField = (): Promise<Level> => import('./fields/skirmish.txt?raw').then(readField);

/** For every tank against every other. Smallest first. */
export async function loadArenaFields(): Promise<Level[]> {
  const files = await Promise.all([
    import('./fields/courtyard.txt?raw'),
    import('./fields/lagoon.txt?raw'),
    import('./fields/frozen-lake.txt?raw'),
    import('./fields/ruined-city.txt?raw'),
  ]);
  return files.map(readField);
}

/** Smallest first. */
export async function loadTeamFields(): Promise<Level[]> {
  const files = await Promise.all([
    import('./fields/twin-forts.txt?raw'),
    import('./fields/three-bridges.txt?raw'),
    import('./fields/fuel-depot.txt?raw'),
  ]);
  return files.map(readField);
}
