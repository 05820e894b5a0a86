import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isOver } from '../../src/game/outcome.ts';
import { resume, type SavedBattle } from '../../src/play/local-match.ts';
import { encodeReplay, openReplayFile } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { makeBackup, restoreBackup, type Restored } from '../../src/storage/backup.ts';
import { openDrafts } from '../../src/storage/drafts.ts';
import { openOwnLevels } from '../../src/storage/own-levels.ts';
import type { Saves } from '../../src/storage/saves.ts';
import { randomInputs } from '../game/invariants.ts';
import { openTab, reopen, writeRaw } from '../storage/support.ts';
import { BACKUPS } from './files.ts';

const recordsIn = (path: string): [string, any][] => Object.entries(JSON.parse(readFileSync(path, 'utf8')).records);

function expectSettings({ settings, choices }: Saves, { partner, skirmishSpeeds, ...chosen }: any) {
  if (partner) expect(choices).toMatchObject({ campaign: { partner }, skirmish: { partner }, level: { partner } });
  if (skirmishSpeeds) expect(choices.skirmish.speeds).toEqual(skirmishSpeeds);
  for (const [name, value] of Object.entries(chosen)) expect({ ...settings, ...choices }).toHaveProperty(name, value);
}

async function expectWhole(saves: Saves, path: string) {
  const today = JSON.parse(await makeBackup(saves)).records;
  for (const [key, { data }] of recordsIn(path)) {
    if (key === 'settings') expectSettings(saves, data);
    else if (key === 'progress') expect(saves.records.campaign.solo).toMatchObject(data);
    else if (key === 'drafts') expect((await openDrafts(saves)).list()).toMatchObject(data);
    else if (key === 'levels') expect(new Set((await openOwnLevels(saves)).list())).toEqual(new Set(data));
    else if (!key.endsWith('battles')) expect(today[key].data).toMatchObject(data);
    else
      for (const { recording, ...rest } of data)
        expect(saves.battles[rest.mode]).toMatchObject({ ...rest, recording: { runs: recording.runs } });
  }
  expect(Object.values<any>(today).flatMap(({ setAside }) => setAside)).toEqual([]);
}

async function openAsStored(path: string) {
  for (const [key, record] of recordsIn(path)) await writeRaw(key, record);
  return openTab();
}

test.each(BACKUPS)('%s opens whole as stored records, on the first visit and the next', async (path) => {
  const { saves, onTrouble } = await openAsStored(path);
  await expectWhole(saves, path);
  await saves.changeSettings({});
  await expectWhole(await reopen(), path);
  expect(onTrouble).not.toHaveBeenCalled();
});

test.each(BACKUPS)('%s restores whole as a file', async (path) => {
  const restored = (await restoreBackup(await reopen(), new Blob([readFileSync(path)]))) as Restored;
  expect([restored.written, restored.damaged]).toEqual([true, {}]);
  await restored.takeSettings();
  await expectWhole(await reopen(), path);
});

/** As their release wrote them. */
const storedIn = (path: string): SavedBattle[] =>
  recordsIn(path).flatMap(([key, { data }]) => (key.endsWith('battles') ? data : []));

test.each(BACKUPS)('the battles of %s finish under their own edition, and keep their replays', async (path) => {
  const { saves } = await openAsStored(path);
  for (const { mode, snapshot } of storedIn(path)) {
    const match = await resume(saves.battles[mode]!);
    const nextInputs = randomInputs(1, match.localSeats.length);
    while (!isOver(match.state) && match.state.tick < 60_000) match.tick(nextInputs());
    const replay = await openReplayFile(
      new Blob([await encodeReplay(createReplay(match.state, match.save().recording))]),
    );
    expect(replay.setup.edition).toBe(snapshot.setup.edition ?? 1);
    expect(match.state.outcome).not.toBeNull();
    expect(rerun(replay).outcome).toEqual(match.state.outcome);
  }
});
