import { ENEMY_KINDS } from '../../src/game/kinds.ts';
import { pickOne, randomBelow } from '../../src/game/random.ts';
import type { Level } from '../../src/game/setup.ts';
import { readLevelText } from '../../src/levels/text.ts';

/** Blocks of any terrain strewn over a field of any legal size, with any legal speeds. Parts may be cut off. */
export function randomLevel(seed: number): Level {
  const stream = { random: seed };
  const between = (least: number, most: number) => least + randomBelow(stream, most - least + 1);
  const side = () => pickOne(stream, [16, 64, between(16, 40), between(16, 40), between(16, 40)])!;
  const [columns, rows] = [side(), side()];
  const grid = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  for (let blocks = (columns * rows) / between(12, 30); blocks > 0; blocks--) {
    const mark = pickOne(stream, [...'####@~%--T'])!;
    const [column, row] = [between(0, columns - 1), between(0, rows - 1)];
    const width = between(1, 4);
    for (const line of grid.slice(row, row + between(1, 4))) line.fill(mark, column, column + width);
  }
  const speeds = ['player', 'enemy', 'bullet'].map((of) => `${of}-speed: ${pickOne(stream, [50, 100, 100, 130, 200])}`);
  return readLevelText(
    [
      `enemies: ${ENEMY_KINDS.map((kind) => `${between(1, 3)} ${kind}`).join(', ')}`,
      `pace: ${between(1, 35)}`,
      ...speeds,
      '',
      ...grid.map((line) => line.join('')),
    ].join('\n'),
  );
}
