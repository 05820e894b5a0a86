import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../src/modes/progress.ts';
import { leadOf } from '../../src/ui/title/lead.ts';

const CLEARED = { bestScore: 1, bestTicks: 1, flawless: true, underPar: true };

function savesWith({ cleared = 0, runBattles = 0, battles = {}, runs = {} }): any {
  const normal = Object.fromEntries(Array.from({ length: cleared }, (_, index) => [index + 1, CLEARED]));
  const campaign = { solo: { ...NO_PROGRESS, normal }, pair: NO_PROGRESS };
  return { battles, runs, records: { campaign, expedition: { 'solo 1': { battles: runBattles } } } };
}

const saved = (mode, playedAt) => ({
  mode,
  playedAt,
  snapshot: { tick: 5000, seats: [], setup: { stage: 4, difficulty: 'normal' } },
});

test.each([
  [{}, { mode: 'campaign', stage: 1, goesOn: false }],
  [
    { cleared: 6, runBattles: 3 },
    { mode: 'campaign', stage: 7 },
  ],
  [
    { cleared: 1, runBattles: 3 },
    { mode: 'expedition', goesOn: false },
  ],
  [{ cleared: 35 }, { mode: 'expedition' }],
  [
    { cleared: 6, runs: { expedition: {} } },
    { mode: 'expedition', goesOn: true },
  ],
])('with no battle saved, %j leads to %j', (saves, lead) => {
  expect(leadOf(savesWith(saves))).toMatchObject(lead);
});

test('the latest stage or run leads, and the latest other battle is offered too', () => {
  const [campaign, expedition, arena] = [saved('campaign', 1), saved('expedition', 2), saved('arena', 3)];
  const lead = (battles) => leadOf(savesWith({ battles }));
  expect(lead({ campaign, expedition })).toMatchObject({ saved: expedition, other: campaign });
  expect(lead({ campaign, arena })).toMatchObject({ saved: campaign, stage: 4, other: arena });
  expect(lead({ arena })).toMatchObject({ mode: 'campaign', goesOn: false, other: arena });
});
