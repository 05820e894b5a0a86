import { expect, test } from 'vitest';
import { LEFT } from '../../../src/game/geometry.ts';
import { FIRE, makeInput, NO_INPUT } from '../../../src/game/input.ts';
import { createInputQueue, enqueue, inputAt } from '../../../src/server/rooms/input-queue.ts';

const DRIVE = makeInput(LEFT);

test('an input waits for its tick, and holds until its player has been silent for half a second', () => {
  const queue = createInputQueue();
  enqueue(queue, 5, DRIVE, 0);
  expect([4, 5, 35, 36].map((tick) => inputAt(queue, tick))).toEqual([NO_INPUT, DRIVE, DRIVE, NO_INPUT]);
});

test('a late input counts from the next tick, and a late tap still fires, once', () => {
  const queue = createInputQueue();
  enqueue(queue, 5, FIRE, 20);
  enqueue(queue, 6, DRIVE, 20);
  expect([20, 21].map((tick) => inputAt(queue, tick))).toEqual([DRIVE | FIRE, DRIVE]);
});

test('inputs cannot be piled up in the far future', () => {
  const queue = createInputQueue();
  enqueue(queue, 2 ** 32 - 1, DRIVE, 0);
  inputAt(queue, 60);
  expect(queue.waiting).toEqual([]);
});
