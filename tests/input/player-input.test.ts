import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { makeInput, NO_INPUT } from '../../src/game/input.ts';
import { createControls } from '../../src/input/controls.ts';
import { createInput } from '../../src/input/player-input.ts';

const newInput = () => createInput(() => {});
const take = (input) => input.take(false, false);

test('the direction pressed last wins, and letting it go returns to the one still held', () => {
  const input = newInput();
  input.hold('W', UP);
  input.hold('D', RIGHT);
  expect(take(input)).toBe(makeInput(RIGHT));
  input.hold('D', null);
  expect(take(input)).toBe(makeInput(UP));
});

test('a key that repeats does not become the newest', () => {
  const input = newInput();
  input.hold('W', UP);
  input.hold('D', RIGHT);
  input.hold('W', UP);
  expect(take(input)).toBe(makeInput(RIGHT));
});

test('a tap between two ticks counts once', () => {
  const input = newInput();
  for (const action of [LEFT, 'fire']) {
    input.hold('key', action);
    input.hold('key', null);
  }
  expect([take(input), take(input)]).toEqual([makeInput(LEFT, true), NO_INPUT]);
});

test('fire is held until its last source lets go', () => {
  const input = newInput();
  input.hold('Space', 'fire');
  input.hold('J', 'fire');
  take(input);
  input.hold('J', null);
  expect(take(input)).toBe(makeInput(null, true));
});

test('letting go drops taps too, and leaves only the settings', () => {
  const input = newInput();
  input.hold('S', DOWN);
  input.hold('J', 'fire');
  input.releaseAll();
  expect([take(input), input.take(true, true)]).toEqual([NO_INPUT, makeInput(null, true, true)]);
});

test('the second set of keys drives the second person, or the first when alone', () => {
  const [alone, pair] = [1, 2].map((people) => createControls(people, () => {}));
  for (const controls of [alone, pair]) controls.key('ArrowLeft', 'left2', true);
  expect(alone.inputs.map(take)).toEqual([makeInput(LEFT)]);
  expect(pair.inputs.map(take)).toEqual([NO_INPUT, makeInput(LEFT)]);
});
