import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { makeInput, NO_INPUT } from '../../src/game/input.ts';
import { createControls } from '../../src/input/controls.ts';
import { createHand } from '../../src/input/hand.ts';

const newHand = () => createHand(() => {});
const take = (hand) => hand.take(false, false);

test('the direction pressed last wins, and letting it go returns to the one still held', () => {
  const hand = newHand();
  hand.hold('W', UP);
  hand.hold('D', RIGHT);
  expect(take(hand)).toBe(makeInput(RIGHT));
  hand.hold('D', null);
  expect(take(hand)).toBe(makeInput(UP));
});

test('a key that repeats does not become the newest', () => {
  const hand = newHand();
  hand.hold('W', UP);
  hand.hold('D', RIGHT);
  hand.hold('W', UP);
  expect(take(hand)).toBe(makeInput(RIGHT));
});

test('a tap between two ticks counts once', () => {
  const hand = newHand();
  for (const action of [LEFT, 'fire']) {
    hand.hold('key', action);
    hand.hold('key', null);
  }
  expect([take(hand), take(hand)]).toEqual([makeInput(LEFT, true), NO_INPUT]);
});

test('fire is held until its last source lets go', () => {
  const hand = newHand();
  hand.hold('Space', 'fire');
  hand.hold('J', 'fire');
  take(hand);
  hand.hold('J', null);
  expect(take(hand)).toBe(makeInput(null, true));
});

test('letting go drops taps too, and leaves only the settings', () => {
  const hand = newHand();
  hand.hold('S', DOWN);
  hand.hold('J', 'fire');
  hand.releaseAll();
  expect([take(hand), hand.take(true, true)]).toEqual([NO_INPUT, makeInput(null, true, true)]);
});

test('the second set of keys drives the second person, or the first when alone', () => {
  const [alone, pair] = [1, 2].map((people) => createControls(people, () => {}));
  for (const controls of [alone, pair]) controls.key('ArrowLeft', 'left2', true);
  expect(alone.hands.map(take)).toEqual([makeInput(LEFT)]);
  expect(pair.hands.map(take)).toEqual([NO_INPUT, makeInput(LEFT)]);
});
