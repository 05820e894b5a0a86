import { expect, test } from 'vitest';
import { isOnDash } from '../../src/input/dash-or-fire.ts';

const dash = { x: 0, y: 0, radius: 30 };
const fire = { x: 100, y: 0, radius: 50 };

test('a near miss dashes, and the rest of the side fires', () => {
  expect([0, -45, -50, 38, 42].map((x) => isOnDash({ x, y: 0 }, dash, fire, false))).toEqual([
    true,
    true,
    false,
    true,
    false,
  ]);
});

test('a thumb that trembles between the two stays on the one that it was on', () => {
  expect([false, true].map((was) => isOnDash({ x: 41, y: 0 }, dash, fire, was))).toEqual([false, true]);
});
