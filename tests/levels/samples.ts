import fc from 'fast-check';
import { BOSS_KINDS, ENEMY_KINDS } from '../../src/game/kinds.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { RULE_SET_NAMES } from '../../src/game/rule-sets.ts';
import type { Level } from '../../src/game/setup.ts';
import { cellsUnder, GROUND, type Terrain } from '../../src/game/terrain.ts';
import { Refusal, type Reason } from '../../src/levels/refusal.ts';

/** A piece of map to lay over empty ground, with its top-left cell counted from 0. */
export type Patch = [column: number, row: number, ...lines: string[]];

export function gridOf(columns: number, rows: number, ...patches: Patch[]): string {
  const cells = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  for (const [column, row, ...lines] of patches) {
    lines.forEach((line, down) => cells[row + down]!.splice(column, [...line].length, ...line));
  }
  return cells.map((line) => line.join('')).join('\n');
}

export const grid = (...patches: Patch[]) => gridOf(16, 16, ...patches);

export const SAMPLE_GRID = grid(
  [0, 0, 'EE.....EE.....EE', 'EE.....EE.....EE'],
  [0, 5, '##@@~~%%--TT..##', '##@@~~%%--TT..##'],
  [3, 13, '...####...', '11.#HH#.22', '11.#HH#.22'],
);

export const SAMPLE = `name: Two Rivers
name-zh: 双河，之战
enemies: 14 basic, 4 fast, 2 armour
pace: 12
par: 90
player-speed: 150

${SAMPLE_GRID}
`;

export function reasonOf(action: () => unknown): Reason | undefined {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
  return undefined;
}

const percent = fc.integer({ min: 50, max: 200 });
const name = fc.string({ unit: fc.constantFrom(...'aZ 1:#{"`=-，坦😀'), maxLength: 40 }).map((text) => text.trim());

/** Any level that the editor could make. */
export const anyLevel: fc.Arbitrary<Level> = fc
  .record({
    name,
    nameZh: name,
    ruleSet: fc.constantFrom(...RULE_SET_NAMES),
    columns: fc.integer({ min: 16, max: 64 }),
    rows: fc.integer({ min: 16, max: 64 }),
    pattern: fc.array(fc.constantFrom<Terrain>(0, 0, 0, 1, 2, 3, 4, 5, 6, 8), { minLength: 1, maxLength: 97 }),
    places: fc.uniqueArray(fc.nat(63), { minLength: 14, maxLength: 20 }),
    seats: fc.integer({ min: 2, max: 8 }),
    enemies: fc.array(
      fc.record(
        {
          kind: fc.constantFrom(...ENEMY_KINDS),
          count: fc.integer({ min: 1, max: 40 }),
          trait: fc.constantFrom(...TRAIT_NAMES),
        },
        { requiredKeys: ['kind', 'count'] },
      ),
      {
        maxLength: 5,
      },
    ),
    aim: fc.constantFrom<Partial<Level>>(
      {},
      { goal: 'hold', holdSeconds: 30 },
      { goal: 'demolish' },
      { goal: 'escort' },
      ...BOSS_KINDS.map((boss) => ({ boss })),
    ),
    pace: fc.integer({ min: 1, max: 35 }),
    par: fc.option(fc.integer({ min: 1, max: 7200 })),
    overrides: fc.record(
      {
        playerSpeed: percent,
        enemySpeed: percent,
        bulletSpeed: percent,
        atOnce: fc.integer({ min: 1, max: 16 }),
        lives: fc.integer({ min: 1, max: 99 }),
      },
      { requiredKeys: [] },
    ),
  })
  .map(({ pattern, places, seats, aim, ...level }) => {
    const { columns, rows } = level;
    const spots = places.map((place) => ({
      column: Math.floor(((place % 8) * (columns - 2)) / 7),
      row: Math.floor(((place >> 3) * (rows - 2)) / 7),
    }));
    const cells = Array.from({ length: columns * rows }, (_, index) => pattern[index % pattern.length]!);
    for (const { column, row } of spots.flatMap(cellsUnder)) cells[row * columns + column] = GROUND;
    const ends = aim.goal === 'escort' && { lorry: spots.pop(), depot: spots.pop() };
    const gates = spots.slice(seats + 1).sort((a, b) => a.row - b.row || a.column - b.column);
    return { ...level, ...aim, ...ends, cells, base: spots[0]!, starts: spots.slice(1, seats + 1), gates };
  });
