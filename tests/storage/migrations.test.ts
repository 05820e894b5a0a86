import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { snapshotOf } from '../../src/game/battle.ts';
import { NO_PROGRESS } from '../../src/modes/progress.ts';
import { openReplayFile } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { readEnvelope } from '../../src/storage/record-format.ts';
import { openOwnLevels } from '../../src/storage/own-levels.ts';
import { battle, envelope, fillStorage, levelText, openTab, readRaw, reopen, win, writeRaw } from './support.ts';

test('a record goes through each migration after its version, and one that fails leaves it unread', () => {
  const migrations = [(word: string) => word.split(''), (letters: string[]) => letters.length];
  const parse = v.parser(v.number());
  const format = { key: 'word', migrations, parse, empty: 0 };
  const read = (version: number, data: unknown) => readEnvelope({ version, data, setAside: ['kept'] }, format, parse);
  for (const upToDate of [read(1, 'tank'), read(2, [...'tank']), read(3, 4)]) {
    expect(upToDate).toEqual({ version: 3, data: 4, setAside: ['kept'] });
  }
  expect([read(1, null), read(3, 'tank'), read(4, 4), read(0, 4)]).toEqual([null, null, null, null]);
});

test('what an earlier version set aside comes back if this one can read it', async () => {
  const level = { id: 'kept', text: levelText('Back'), updatedAt: 1 };
  const broken = { ...level, id: 'broken', text: 'no map' };
  const records = { solo: { ...NO_PROGRESS, easy: { 1: win(5) } }, pair: NO_PROGRESS };
  await writeRaw('levels', envelope([], [broken, level]));
  await writeRaw('battles', envelope([], [battle('run'), 'rubbish']));
  await writeRaw('campaign-records', envelope({ solo: NO_PROGRESS, pair: NO_PROGRESS }, [envelope(records)]));

  const { saves, onTrouble } = await openTab();
  await openOwnLevels(saves);
  await expect.poll(() => saves.battles.campaign).toEqual(battle('run'));
  await expect.poll(() => readRaw('levels')).toEqual(envelope([level], [broken]));
  await expect.poll(() => readRaw('campaign-records')).toEqual(envelope(records));
  expect((await readRaw('battles')).setAside).toEqual(['rubbish']);
  expect(onTrouble).not.toHaveBeenCalled();
});

describe('what 1.0.0 stored', () => {
  const WITH_PICK_UPS = 'tests/released/1.0.0/classic-pick-ups.tankreplay';
  const progressWith = (stage: number) => envelope({ ...NO_PROGRESS, easy: { [stage]: win(stage) } });

  test('continues from its checkpoint, and is taken in only once', async () => {
    await writeRaw('other-battles', envelope([battle('5', { mode: 'skirmish' }), battle('6', { mode: 'arena' })]));
    await writeRaw('other-checkpoint', battle('5', { mode: 'skirmish', ticks: 90 }));
    const saves = await reopen();
    expect(saves.battles).toMatchObject({ skirmish: { snapshot: { tick: 90 } }, arena: { id: '6' } });
    await saves.deleteBattle('skirmish', '5');
    expect((await reopen()).battles.skirmish).toBeNull();
  });

  test('gains the counts that it lacks, so that its tally adds up', async () => {
    const { setup, recording, summary } = await openReplayFile(new Blob([readFileSync(WITH_PICK_UPS)]));
    const today = snapshotOf(rerun({ setup, recording, summary }));
    expect(today.seats.some(({ pickUpsTaken }) => pickUpsTaken > 0)).toBe(true);
    const seats = today.seats.map(({ pickUpsTaken: _taken, grenadeKills: _kills, ...seat }) => seat);
    const drivers = seats.map(() => 'person');
    await writeRaw(
      'other-battles',
      envelope([{ id: '1', mode: 'level', drivers, snapshot: { ...today, seats }, recording }]),
    );
    expect((await reopen()).battles.level?.snapshot).toEqual(today);
  });

  test('stays where it is until there is room for its successor', async () => {
    await writeRaw('progress', progressWith(1));
    const makeRoom = fillStorage();
    expect((await reopen()).records.campaign.solo.easy).toEqual({ 1: win(1) });
    makeRoom();
    expect(await readRaw('progress')).toEqual(progressWith(1));
    await reopen();
    expect(await readRaw('progress')).toBeUndefined();
    expect((await reopen()).records.campaign.solo.easy).toEqual({ 1: win(1) });
  });

  test('is set aside if it is damaged, with a word', async () => {
    await writeRaw('progress', 'rubbish');
    expect((await openTab()).onTrouble.mock.calls).toEqual([['setAside']]);
    expect((await readRaw('campaign-records')).setAside).toEqual(['rubbish']);
  });
});
