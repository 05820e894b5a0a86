import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_GATES } from '../../src/editor/markers.ts';
import { lineBetween, MIRRORS } from '../../src/editor/painting.ts';
import { blankLevel, validated, resized, withGoal, withRules } from '../../src/editor/reshaping.ts';
import { beginStroke, TOOLS } from '../../src/editor/strokes.ts';
import { RULE_SET_NAMES } from '../../src/game/rule-sets.ts';
import { BRICK, GROUND, ICE, STEEL, TREE, WATER } from '../../src/game/terrain.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';

const at = (column, row) => ({ column, row });

function stroke(level, brush, ...path) {
  const drawn = beginStroke(level, { tool: 'cell', terrain: STEEL, stamp: 'E', mirror: 'off', ...brush }, path[0]);
  for (const cell of path.slice(1)) drawn.moveTo(cell);
  return drawn;
}

const rowsOf = (level) => writeLevelText(level).split('\n\n')[1].trim().split('\n');
const window = (level, column, row, width, height) =>
  rowsOf(level)
    .slice(row, row + height)
    .map((line) => line.slice(column, column + width));
const count = (level, terrain) => level.cells.filter((cell) => cell === terrain).length;
const spot = fc.record({ column: fc.integer({ min: -4, max: 40 }), row: fc.integer({ min: -4, max: 40 }) });

describe('painting', () => {
  test('a line runs from end to end, and each cell shares a side with the last', () => {
    fc.assert(
      fc.property(spot, spot, (from, to) => {
        const line = lineBetween(from, to);
        expect([line[0], line.at(-1)]).toEqual([from, to]);
        line.slice(1).forEach(({ column, row }, before) => {
          expect(Math.abs(column - line[before].column) + Math.abs(row - line[before].row)).toBe(1);
        });
      }),
      { seed: 1 },
    );
  });

  test('the block brush keeps to the even grid', () => {
    const { level } = stroke(blankLevel(), { tool: 'block' }, at(5, 5), at(6, 5));
    expect(window(level, 3, 3, 6, 4)).toEqual(['......', '.@@@@.', '.@@@@.', '......']);
  });

  test('a rectangle that is dragged smaller leaves nothing behind', () => {
    const { level } = stroke(blankLevel(), { tool: 'rectangle' }, at(6, 6), at(20, 20), at(4, 5));
    expect(window(level, 4, 5, 3, 2)).toEqual(['@@@', '@@@']);
    expect(count(level, STEEL)).toBe(6);
  });

  test('a fill stops at a wall and at markers', () => {
    const walled = stroke(blankLevel(), {}, at(0, 3), at(3, 3), at(3, 0)).level;
    const { level } = stroke(walled, { tool: 'fill', terrain: WATER }, at(2, 2));
    expect(window(level, 0, 0, 5, 5)).toEqual(['EE~@.', 'EE~@.', '~~~@.', '@@@@.', '.....']);
  });

  test.each([
    ['off', [at(3, 5)]],
    ['across', [at(3, 5), at(22, 5)]],
    ['down', [at(3, 5), at(3, 20)]],
    ['both', [at(3, 5), at(22, 5), at(3, 20), at(22, 20)]],
  ])('mirror %s', (mirror, cells) => {
    const { level } = stroke(blankLevel(), { mirror }, at(3, 5));
    const painted = [...level.cells.keys()].filter((index) => level.cells[index] === STEEL);
    expect(painted.map((index) => at(index % 26, Math.floor(index / 26)))).toEqual(cells);
  });

  test('a stroke past the edge does not come in at the other side', () => {
    expect(count(stroke(blankLevel(), {}, at(24, 9), at(30, 9), at(30, 14)).level, STEEL)).toBe(2);
  });
});

describe('markers', () => {
  const markers = (stamp) => ({ tool: 'markers', stamp });

  test('one is dragged by any of its cells, whatever the stamp, and clears only where it lands', () => {
    const icy = stroke(blankLevel(), { tool: 'fill', terrain: ICE }, at(9, 9)).level;
    const { level } = stroke(icy, markers('E'), at(9, 25), at(9, 15), at(6, 11));
    expect(level.starts[0]).toEqual(at(5, 10));
    expect(count(level, ICE)).toBe(count(icy, ICE) - 4);
  });

  test('one that is dragged onto another stays where it last fitted', () => {
    expect(stroke(blankLevel(), markers('E'), at(0, 0), at(9, 0), at(11, 0)).level.gates[0]).toEqual(at(9, 0));
  });

  test('the base, the two starts and the last gate cannot be removed', () => {
    const oneGate = [at(0, 0), at(12, 0)].reduce(
      (level, cell) => stroke(level, markers('remove'), cell).level,
      blankLevel(),
    );
    expect(oneGate.gates).toEqual([at(24, 0)]);
    for (const cell of [at(24, 0), at(12, 24), at(8, 24), at(16, 24)]) {
      expect(stroke(oneGate, markers('remove'), cell)).toMatchObject({ level: oneGate, rejection: 'markerNeeded' });
    }
  });

  test('gates and Arena starts stop at their limits', () => {
    const stampAll = (level, stamp) =>
      Array.from({ length: 20 }).reduce(
        (last: any, _, n) => stroke(last.level, markers(stamp), at(2 * (n % 10), 8 + 2 * Math.floor(n / 10))),
        { level },
      );
    expect(stampAll(blankLevel(), 'E')).toMatchObject({
      rejection: 'tooManyGates',
      level: { gates: { length: MAX_GATES } },
    });
    expect(stampAll(withRules(blankLevel(), 'arena'), 'start')).toMatchObject({
      rejection: 'tooManyStarts',
      level: { starts: { length: 8 } },
    });
  });

  test('the Arena hides gates, which come back unless they were painted over', () => {
    const arena = stroke(withRules(blankLevel(), 'arena'), { terrain: BRICK }, at(1, 1)).level;
    expect(window(arena, 0, 0, 2, 2)).toEqual(['..', '.#']);
    expect(withRules(arena, 'classic').gates).toEqual([at(12, 0), at(24, 0)]);
  });
});

test('a larger map keeps the base in its wall at the bottom centre, and the gates on the edge', () => {
  const level = resized(blankLevel(), 42, 32);
  expect(window(level, 16, 29, 10, 3)).toEqual(['...####...', '11.#HH#.22', '11.#HH#.22']);
  expect(level.gates).toEqual([at(0, 0), at(20, 0), at(40, 0)]);
});

test('at any width the drawing stays on the big brush’s grid, and a step back undoes a step', () => {
  const drawn = stroke(blankLevel(), { tool: 'block' }, at(12, 10)).level;
  for (let columns = 18; columns <= 62; columns += 2) {
    const level = resized(drawn, columns, 26);
    expect((level.cells.indexOf(STEEL) % columns) % 2).toBe(0);
    expect(resized(resized(level, columns + 2, 26), columns, 26).cells).toEqual(level.cells);
  }
});

test('a new lorry and depot stand on open ground beside a river, and leave no trace', () => {
  const river = stroke(blankLevel(), { tool: 'rectangle', terrain: WATER }, at(0, 10), at(25, 14)).level;
  const escort = withGoal(river, { goal: 'escort' });
  expect(escort).toMatchObject({ lorry: at(0, 15), depot: at(24, 15) });
  expect(withGoal(escort, {})).toStrictEqual(river);
});

test('after any edits, the level is exactly what its text reads as', () => {
  const brush = fc.record({
    tool: fc.constantFrom(...TOOLS, 'markers', 'markers'),
    terrain: fc.constantFrom(GROUND, BRICK, WATER, TREE),
    stamp: fc.constantFrom('H', '1', '2', 'E', 'start', 'remove'),
    mirror: fc.constantFrom(...MIRRORS),
  });
  const side = fc.integer({ min: 16, max: 40 });
  const draw = fc.tuple(brush, fc.array(spot, { minLength: 1, maxLength: 3 }));
  const edit = fc.oneof(
    {
      weight: 5,
      arbitrary: draw.map(
        ([chosen, path]) =>
          (level) =>
            stroke(level, chosen, ...path).level,
      ),
    },
    { weight: 1, arbitrary: fc.tuple(side, side).map((size) => (level) => resized(level, ...size)) },
    {
      weight: 1,
      arbitrary: fc
        .constantFrom({}, { goal: 'escort' }, { boss: 'king' })
        .map((goal) => (level) => withGoal(level, goal)),
    },
    { weight: 1, arbitrary: fc.constantFrom(...RULE_SET_NAMES).map((rules) => (level) => withRules(level, rules)) },
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 10, maxLength: 30 }), (edits) => {
      const level = edits.reduce((before, apply) => apply(before), blankLevel());
      expect(validated(level)).toEqual(level);
    }),
    { seed: 1, numRuns: 150 },
  );
});
