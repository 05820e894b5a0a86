import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { personFor, readPad } from '../../src/input/gamepads.ts';
import { steer } from '../../src/input/steering.ts';

/** Degrees clockwise from straight up. */
const at = (degrees, current) =>
  steer(40 * Math.sin((degrees * Math.PI) / 180), -40 * Math.cos((degrees * Math.PI) / 180), 12, current);

test('a fresh push takes the nearest direction', () => {
  expect([44, 46, 180, 270].map((degrees) => at(degrees, null))).toEqual([UP, RIGHT, DOWN, LEFT]);
});

test('a held direction lasts until 10° past the diagonal', () => {
  expect([at(54, UP), at(56, UP), at(36, RIGHT), at(34, RIGHT)]).toEqual([UP, RIGHT, RIGHT, UP]);
});

test('the dead zone is easier to stay out of than to leave', () => {
  expect([steer(11, 0, 12, null), steer(13, 0, 12, null), steer(11, 0, 12, RIGHT), steer(8, 0, 12, RIGHT)]).toEqual([
    null,
    RIGHT,
    RIGHT,
    null,
  ]);
});

const pad = (mapping, pressed, axes = [0, 0]) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: pressed.includes(button) })),
});

test('a D-pad counts only on a pad with the standard layout, and a stick on any', () => {
  expect(readPad(pad('standard', [14])).direction).toBe(LEFT);
  expect(readPad(pad('', [14])).direction).toBe(null);
  expect(readPad(pad('', [0], [0, 1]))).toMatchObject({ direction: DOWN, fire: true });
  expect(readPad({ mapping: '', axes: [], buttons: [] })).toMatchObject({ direction: null, fire: false });
});

test('pads go to the last people first', () => {
  const people = (pads, count) => Array.from({ length: pads }, (_, place) => personFor({ place, pads }, count));
  expect([people(2, 1), people(1, 2), people(2, 2), people(2, 4)]).toEqual([[0, 0], [1], [0, 1], [2, 3]]);
});

test('an axis that rests beyond a stick’s reach steers nowhere', () => {
  expect([3.29, 1.29, 1].map((rest) => readPad(pad('', [], [rest, 0])).direction)).toEqual([null, null, RIGHT]);
});
