import { expect, test } from 'vitest';
import { createClock, ticksDue } from '../../src/play/clock.ts';

function ticksByFrame(framesPerSecond, seconds, { speed = 1, jitter = 0 } = {}) {
  const clock = createClock();
  return Array.from({ length: framesPerSecond * seconds + 1 }, (_, frame) =>
    ticksDue(clock, 5000 + (frame * 1000) / framesPerSecond + (frame % 2) * jitter, speed),
  );
}
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test.each([30, 60, 90, 120, 144])('ten seconds at %i frames a second are 600 ticks', (rate) => {
  expect(sum(ticksByFrame(rate, 10))).toBe(600);
});

test('a slower game speed slows only the clock', () => {
  expect(sum(ticksByFrame(60, 10, { speed: 0.5 }))).toBe(300);
});

test('a jittery 60 Hz display still gets one tick every frame', () => {
  expect(new Set(ticksByFrame(60, 2, { jitter: -2 }).slice(1))).toEqual(new Set([1]));
});

test('a long stall is not caught up', () => {
  const clock = createClock();
  ticksDue(clock, 0, 1);
  expect(ticksDue(clock, 60_000, 1)).toBe(6);
  expect(ticksDue(clock, 60_000 + 1000 / 60, 1)).toBe(1);
});
