import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { createBattle } from '../../src/game/battle.ts';
import { expeditionBriefing } from '../../src/modes/expedition/briefing.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { hasMap, isInBattle } from '../../src/modes/runs/run.ts';
import { openSession } from '../../src/play/session.ts';
import { restoreBackup } from '../../src/storage/backup.ts';
import { reroll, take } from '../modes/choices.ts';
import { digestOfRun, withSortedKeys } from '../modes/daily-digest.ts';
import { reopen, writeRaw } from '../storage/support.ts';
import { EXPEDITIONS, RUNS } from './files.ts';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

function win(run) {
  const state = createBattle(setupOf(run));
  const cause = state.setup.level.boss ? 'boss' : 'cleared';
  return afterBattle(run, { ...state, outcome: { result: 'won', cause, tick: 1, winners: [] } });
}

const takeFirst = (run) => run.members.reduce((taken, { offer }, seat) => take(taken, seat, offer[0]), run);

/** The cards on offer, those after the last seat's reroll, and those after one more battle. With a map, a digest of all to come. */
async function playOn(saves, mode) {
  await openSession(saves.battles[mode], saves, { newSeed: () => 1 });
  const run = saves.runs[mode];
  if (hasMap(run)) return digestOfRun(run);
  const dealt = isInBattle(run) ? win(run) : run;
  const rerolled = reroll(dealt, dealt.members.length - 1);
  const later = win(takeFirst(rerolled));
  return {
    hands: [dealt, rerolled, later].map(({ members }) => members.map(({ offer }) => offer)),
    nextSeed: setupOf(takeFirst(later)).seed,
    upgrades: later.members.map(({ seat }) => seat.upgrades),
  };
}

const cases = RUNS.flatMap((path) =>
  Object.entries(read(path)).map(([name, runs]) => [`${dirname(path)}/${name}`, runs]),
);

test.each(cases)('the runs of %s go on with the same cards, from stored records', async (path, runs) => {
  for (const [key, record] of Object.entries(read(path).records)) await writeRaw(key, record);
  const saves = await reopen();
  for (const [mode, expected] of Object.entries(runs)) expect(await playOn(saves, mode)).toEqual(expected);
});

test.each(cases)('the runs of %s go on with the same cards, from the file', async (path, runs) => {
  await restoreBackup(await reopen(), new Blob([readFileSync(path)]));
  const saves = await reopen();
  for (const [mode, expected] of Object.entries(runs)) expect(await playOn(saves, mode)).toEqual(expected);
});

test('an autosave that 2.1.0 left in a run counts', async () => {
  const { battles } = read('tests/released/2.1.0/backup-run-mid-battle.json').records;
  const { recording, ...battle } = battles.data.find(({ mode }) => mode === 'expedition');
  const begun = { ...battle, snapshot: { ...battle.snapshot, tick: 0 }, recording: { runs: [[], []] } };
  await writeRaw('battles', { ...battles, data: [begun] });
  await writeRaw('expedition-autosave', { log: 'old', battle });
  await writeRaw(
    ['expedition', 'old', 0],
    recording.runs.map((runs) => ({ from: 0, runs })),
  );
  expect((await reopen()).battles.expedition.snapshot.tick).toBe(battle.snapshot.tick);
});

test.each(EXPEDITIONS.flatMap((path) => Object.entries(read(path))))(
  'rank %s of edition 3 has the same first 200 battles',
  (rank, digest) => {
    const briefings = [1, 2, 3].flatMap((seed) =>
      Array.from({ length: 200 }, (_, place) => expeditionBriefing({ edition: 3, seed, rank: +rank }, place + 1)),
    );
    expect(createHash('sha256').update(JSON.stringify(briefings, withSortedKeys)).digest('base64')).toBe(digest);
  },
);
