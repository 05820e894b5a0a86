import type { EnemyKind } from '../game/kinds.ts';

/** Something an import had to change or leave out. */
export type Note =
  | { code: 'partCells' | 'regionsClipped' | 'markersMoved' | 'defaultEnemies' }
  | { code: 'nearestKind'; found: string; kind: EnemyKind }
  | { code: 'extraStarts'; limit: number }
  | { code: 'lineIgnored'; line: string };

/** Another format, or untidy text, as the clean level text that says the same. */
export interface Conversion {
  text: string;
  notes: Note[];
}
