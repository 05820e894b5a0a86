import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseView, READABLE_IN_RUNS, STANDARD_FIELD } from '../../src/render/view.ts';

const WIDE = { columns: 52, rows: 26 };
const room = (width: number, height: number, pixelRatio = 1) => ({ width, height, pixelRatio });

test.each([1, 1.5, 2, 3])('tanks are at least 18 CSS px on a 320 px phone at density %d', (pixelRatio) => {
  const view = chooseView(room(304, 260, pixelRatio), STANDARD_FIELD, true);
  expect(view.following).toBe(false);
  expect((2 * view.cell) / pixelRatio).toBeGreaterThanOrEqual(18);
});

test('a wide field shows whole once its tanks are 24 CSS px', () => {
  expect(chooseView(room(624, 390), WIDE, true)).toEqual({ cell: 12, width: 624, height: 312, following: false });
  expect(chooseView(room(623, 390), WIDE, true)).toEqual({ cell: 15, width: 623, height: 390, following: true });
});

test('a run’s tall field shows whole with tanks of 40 CSS px, and otherwise is never smaller than a standard one', () => {
  const viewIn = (width, height) => chooseView(room(width, height), { columns: 20, rows: 32 }, true, READABLE_IN_RUNS);
  expect(viewIn(800, 640)).toEqual({ cell: 20, width: 400, height: 640, following: false });
  expect(viewIn(367, 411)).toEqual({ cell: 14, width: 280, height: 411, following: true });
});

test('people who share a device see the whole field', () => {
  expect(chooseView(room(390, 390), WIDE, false)).toEqual({ cell: 7, width: 364, height: 182, following: false });
});

test('any view fits its room in whole pixels, and one more pixel a cell would not', () => {
  const side = fc.integer({ min: 200, max: 4000 });
  const cells = fc.integer({ min: 16, max: 64 });
  const density = fc.constantFrom(1, 1.25, 2, 2.625, 3);
  fc.assert(
    fc.property(side, side, density, cells, cells, fc.boolean(), (width, height, ratio, columns, rows, alone) => {
      const view = chooseView(room(width, height, ratio), { columns, rows }, alone);
      const shown = view.following ? STANDARD_FIELD : { columns, rows };
      expect([view.cell, view.width, view.height].every(Number.isInteger)).toBe(true);
      expect(view.width).toBeLessThanOrEqual(width * ratio);
      expect(view.height).toBeLessThanOrEqual(height * ratio);
      expect(view.cell + 1).toBeGreaterThan(Math.min(width / shown.columns, height / shown.rows) * ratio);
    }),
    { seed: 1 },
  );
});
