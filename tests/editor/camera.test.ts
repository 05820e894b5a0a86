import { expect, test } from 'vitest';
import { cellAt, moveView, nextZoom, placeMap } from '../../src/editor/camera.ts';

const FRAME = { columns: 26, rows: 26, width: 320, height: 320 };
const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };

test('a pinch keeps the same cell under the fingers', () => {
  const [from, to] = [
    { x: 106, y: 202 },
    { x: 150, y: 170 },
  ];
  const view = moveView(FRAME, WHOLE, from, to, 3);
  expect(placeMap(FRAME, view).cell).toBe(36);
  expect(cellAt(FRAME, view, to)).toEqual(cellAt(FRAME, WHOLE, from));
});

test('the map cannot be dragged away, and answers at once when the drag turns back', () => {
  const pushed = moveView(FRAME, { ...WHOLE, zoom: 2 }, { x: 0, y: 0 }, { x: 5000, y: 0 });
  expect(placeMap(FRAME, pushed).left).toBe(4);
  expect(placeMap(FRAME, moveView(FRAME, pushed, { x: 50, y: 0 }, { x: 40, y: 0 })).left).toBeCloseTo(-6);
});

test('the zoom button comes round to the whole map', () => {
  let view = WHOLE;
  expect([0, 1, 2].map(() => (view = nextZoom(FRAME, view)).zoom)).toEqual([2, 4, 1]);
});
