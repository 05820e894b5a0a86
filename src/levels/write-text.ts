import type { Level } from '../game/setup.ts';
import { cellsUnder } from '../game/terrain.ts';
import { type Header } from './header.ts';
import { MAX_LEVEL_NAME } from './limits.ts';
import { markersOf, OVERRIDE_KEYS, suitsGoal, TERRAIN_CHARACTERS, TIMED_GOALS, USUAL_GOAL } from './notation.ts';
import { shortLine } from './sanitise.ts';

/** Clean level text, with every marker in all four of its cells. */
export function writeLevelText(level: Level): string {
  return `${headerLines(level).join('\n')}\n\n${gridLines(level).join('\n')}\n`;
}

/** A boss takes the place of any goal. */
const writtenGoal = ({ goal, boss }: Header) => (boss || goal === USUAL_GOAL ? undefined : goal);

function headerLines(header: Header): string[] {
  const { name, nameZh, ruleSet, boss, holdSeconds, enemies, pace, par, overrides } = header;
  const goal = writtenGoal(header);
  const waves = enemies
    .filter(({ count }) => count > 0)
    .map(({ kind, count, trait }) => (trait ? `${count} ${trait} ${kind}` : `${count} ${kind}`));
  const entries = [
    ['name', shortLine(name, MAX_LEVEL_NAME)],
    ['name-zh', shortLine(nameZh, MAX_LEVEL_NAME)],
    ['rules', ruleSet === 'classic' ? null : ruleSet],
    ['goal', goal && TIMED_GOALS[goal] && holdSeconds ? `${goal} ${holdSeconds}` : goal],
    ['boss', boss],
    ['enemies', waves.join(', ') || 'none'],
    ['pace', pace === 1 ? null : pace],
    ['par', par],
    ...OVERRIDE_KEYS.map(([key, override]) => [key, overrides[override]]),
  ];
  return entries.filter(([, value]) => value).map(([key, value]) => `${key}: ${value}`);
}

function gridLines(level: Level): string[] {
  const { columns, rows, cells } = level;
  const characters = cells.map((terrain) => TERRAIN_CHARACTERS[terrain]);
  for (const placed of markersOf(level).filter(({ marker }) => suitsGoal(marker, writtenGoal(level)))) {
    for (const { column, row } of cellsUnder(placed)) characters[row * columns + column] = placed.marker;
  }
  return Array.from({ length: rows }, (_, row) => characters.slice(row * columns, (row + 1) * columns).join(''));
}
