import type { Spot } from '../game/geometry.ts';
import type { Level } from '../game/setup.ts';
import { cellsUnder, type Grid } from '../game/terrain.ts';
import { OVERRIDE_KEYS, type Header } from './header.ts';
import { MAX_LEVEL_NAME } from './limits.ts';
import { shortLine } from './sanitise.ts';
import { TERRAIN_CHARACTERS } from './text.ts';

/** Clean level text, with every marker in all four of its cells. */
export function writeLevelText(level: Level): string {
  return `${headerLines(level).join('\n')}\n\n${gridLines(level).join('\n')}\n`;
}

function headerLines({ name, nameZh, ruleSet, enemies, pace, par, overrides }: Header): string[] {
  const waves = enemies.filter(({ count }) => count > 0).map(({ kind, count }) => `${count} ${kind}`);
  const entries = [
    ['name', shortLine(name, MAX_LEVEL_NAME)],
    ['name-zh', shortLine(nameZh, MAX_LEVEL_NAME)],
    ['rules', ruleSet === 'classic' ? null : ruleSet],
    ['enemies', waves.join(', ') || 'none'],
    ['pace', pace === 1 ? null : pace],
    ['par', par],
    ...OVERRIDE_KEYS.map(([key, override]) => [key, overrides[override]]),
  ];
  return entries.filter(([, value]) => value).map(([key, value]) => `${key}: ${value}`);
}

function gridLines({ columns, rows, cells, base, starts, gates }: Grid & Pick<Level, 'base' | 'starts' | 'gates'>) {
  const characters = cells.map((terrain) => TERRAIN_CHARACTERS[terrain]);
  const mark = (spot: Spot | null, marker: string) => {
    if (spot) for (const { column, row } of cellsUnder(spot)) characters[row * columns + column] = marker;
  };
  mark(base, 'H');
  starts.forEach((start, seat) => mark(start, `${seat + 1}`));
  for (const gate of gates) mark(gate, 'E');
  return Array.from({ length: rows }, (_, row) => characters.slice(row * columns, (row + 1) * columns).join(''));
}
