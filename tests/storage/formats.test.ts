import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreBattle } from '../../src/game/battle.ts';
import { step } from '../../src/game/step.ts';
import { restoreBackup } from '../../src/storage/backup.ts';
import { openDrafts } from '../../src/storage/drafts.ts';
import { openOwnLevels } from '../../src/storage/own-levels.ts';
import type { Saves } from '../../src/storage/saves.ts';
import { openTab, writeRaw } from './support.ts';

// Players have data like this. A new version of a format gets a new fixture; this one never changes.
const text = readFileSync('tests/released/1.0.0/backup-every-setting.json', 'utf8');
const { records } = JSON.parse(text);

async function expectWhole(saves: Saves) {
  expect(saves.settings).toMatchObject(records.settings.data);
  expect(saves.progress).toMatchObject(records.progress.data);
  expect((await openOwnLevels(saves)).list()).toMatchObject(records.levels.data);
  expect((await openDrafts(saves)).list()).toMatchObject(records.drafts.data);
  for (const slot of ['campaign', 'other'] as const) {
    const [stored] = records[`${slot}-battles`].data;
    expect(saves.battles[slot]).toMatchObject({ ...stored, recording: { runs: stored.recording.runs } });
    const state = restoreBattle(saves.battles[slot]!.snapshot);
    for (let tick = 0; tick < 300; tick++) step(state, []);
    expect(state.tanks).not.toEqual(stored.snapshot.tanks);
  }
}

test('stored records of version 1 open whole', async () => {
  for (const [key, record] of Object.entries(records)) await writeRaw(key, record);
  const { saves, onTrouble } = await openTab();
  await expectWhole(saves);
  expect(onTrouble).not.toHaveBeenCalled();
});

test('a backup of version 1 restores whole', async () => {
  const { saves } = await openTab();
  await restoreBackup(saves, new Blob([text]));
  await expectWhole(saves);
});
