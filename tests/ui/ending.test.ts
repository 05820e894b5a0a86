import { expect, test } from 'vitest';
import { summaryOf } from '../../src/modes/runs/summary.ts';
import messages from '../../src/text/en.json?messages';
import { describeEnding } from '../../src/ui/modes/runs/ending-picture.ts';
import { playRun, soloRun } from '../modes/play-run.ts';

test('an ending credits a tank’s own rule to the tank', () => {
  const run = playRun(soloRun(1, { crews: [{ hull: 'hornet' }] }), { skill: 'regular', battles: 1 });
  const { damage } = describeEnding(messages, summaryOf(run), 0);
  expect(damage.map(({ label }) => label)).toContain('Hornet');
});
