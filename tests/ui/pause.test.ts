import { afterEach, expect, test, vi } from 'vitest';
import { pauseByTime } from '../../src/ui/replay/pause.ts';

afterEach(() => vi.restoreAllMocks());

test('a rerun gives way by the time that it has taken, and says how far it is', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const goesOn = vi.fn(() => true);
  const pause = pauseByTime(goesOn);
  expect(pause(0.1)).toBeUndefined();
  now.mockReturnValue(40);
  await pause(0.2);
  expect(pause(0.3)).toBeUndefined();
  expect(goesOn.mock.calls).toEqual([[0.2]]);
});
