import { effect } from '@preact/signals-core';
import { IDBDatabase, IDBObjectStore } from 'fake-indexeddb';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STAGE_COUNT } from '../../src/levels/stages.ts';
import { MODE_NAMES } from '../../src/modes/mode.ts';
import { MODES } from '../../src/modes/modes.ts';
import { resumeTransactions, suspendTransactions } from '../../src/storage/connection.ts';
import { MODE_SCHEMAS } from '../../src/storage/mode-schemas.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import {
  addWin,
  battle,
  envelope,
  blockStorage,
  fillStorage,
  openSlowTab,
  openTab,
  persist,
  readRaw,
  reopen,
  win,
  writeRaw,
} from './support.ts';

test('a first visit has the defaults and no trouble', async () => {
  const { saves, onTrouble } = await openTab();
  expect(saves.settings).toEqual(DEFAULT_SETTINGS);
  expect(saves.records.campaign.solo).toEqual({ easy: {}, normal: {}, hard: {} });
  expect(Object.values(saves.battles).filter(Boolean)).toEqual([]);
  expect(saves.choices.skirmish).toEqual(MODES.skirmish.choices);
  expect(onTrouble).not.toHaveBeenCalled();
});

test('changes show at once and are there after a reload', async () => {
  const saves = await reopen();
  const run = battle('run', { ticks: 200 });
  const trial = battle('trial', { mode: 'level' });
  const writes = [
    saves.changeSettings({ muted: true }),
    addWin(saves, 'hard', 3, 900),
    saves.saveBattle(run),
    saves.saveBattle(trial),
  ];
  const expected = {
    settings: { muted: true },
    records: { campaign: { solo: { hard: { 3: win(900) } } } },
    battles: { campaign: run, level: trial },
  };
  expect(saves).toMatchObject(expected);
  expect(await Promise.all(writes)).toEqual([true, true, true, true]);
  expect(await reopen()).toMatchObject(expected);
});

test('persistent storage is asked for at a win, not on arrival', async () => {
  const saves = await reopen();
  expect(persist).not.toHaveBeenCalled();
  await addWin(saves, 'easy', 1, 1);
  expect(persist).toHaveBeenCalled();
});

test('an unreadable setting takes its default alone, and stays stored', async () => {
  const data = { gameSpeed: 9, muted: true, addedLater: 1, playerName: '🙂'.repeat(20) };
  await writeRaw('settings', { version: 1, data, setAside: [] });
  const saves = await reopen();
  expect(saves.settings).toEqual({ ...DEFAULT_SETTINGS, muted: true, playerName: '🙂'.repeat(16) });
  await saves.changeSettings({ autoFire: true });
  expect((await readRaw('settings')).data).toEqual({ ...data, autoFire: true });
});

test('each mode keeps its own choices, and a reader of the saves follows them', async () => {
  const saves = await reopen();
  const seen = new Set<string>();
  const stop = effect(() => void seen.add(saves.choices.skirmish.partner));
  await saves.changeChoices('skirmish', { partner: 'person' });
  stop();
  expect([...seen]).toEqual(['none', 'person']);
  expect((await reopen()).choices).toMatchObject({ campaign: { partner: 'none' }, skirmish: { partner: 'person' } });
});

test.each(MODE_NAMES)('what %s starts with is accepted by its own schemas', (mode) => {
  const { choices, records } = MODE_SCHEMAS[mode];
  expect(v.parse(v.strictObject(choices), MODES[mode].choices)).toEqual(MODES[mode].choices);
  expect(v.parse(records, MODES[mode].records)).toEqual(MODES[mode].records);
});

describe('the saved battle', () => {
  test('is stored as it was when kept, though play goes on', async () => {
    const live = battle('run', { ticks: 50 });
    const writing = (await reopen()).saveBattle(live);
    live.recording.runs[0]!.push(1, 1);
    await writing;
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 50 }));
  });

  test('deletes the one that it replaces', async () => {
    await (await reopen()).saveBattle(battle('old'));
    const saves = await reopen();
    await Promise.all([saves.saveBattle(battle('new'), 'old'), saves.saveBattle(battle('new', { ticks: 5 }))]);
    expect((await readRaw('battles')).data).toEqual([battle('new', { ticks: 5 })]);
  });

  test('is taken up from its last moment when the page closed before the list was written', async () => {
    const saves = await reopen();
    await saves.saveBattle(battle('run', { ticks: 10 }));
    const list = await readRaw('battles');
    await saves.saveBattle(battle('run', { ticks: 90 }));
    await writeRaw('battles', list);
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 90 }));
    await writeRaw('battles', list);
    await writeRaw('campaign-autosave', 'rubbish');
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 10 }));
  });

  test('is taken up from a moment kept in mid-play, whether or not it was kept before', async () => {
    const saves = await reopen();
    saves.autosave(battle('run', { ticks: 10 }));
    await expect.poll(async () => (await reopen()).battles.campaign).toEqual(battle('run', { ticks: 10 }));
    saves.autosave(battle('run', { ticks: 70 }));
    expect((await readRaw('battles')).data).toEqual([battle('run', { ticks: 10 })]);
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 70 }));
  });

  test('is autosaved by writing only the inputs since the last time, while its recording grows on', async () => {
    const saves = await reopen();
    await saves.saveBattle(battle('run', { seats: 2 }));
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const visit = (moment) => moment.snapshot.tick % 50 === 0 && saves.autosave(moment);
    battle('run', { seats: 2, ticks: 1049, visit });
    await saves.flush();
    const pieces = put.mock.calls.filter(([, key]) => Array.isArray(key)).flatMap(([piece]) => piece);
    expect(Math.max(...pieces.map(({ runs }) => runs.length))).toBeLessThanOrEqual(8);
    for (const tab of [saves, await reopen()])
      expect(tab.battles.campaign).toEqual(battle('run', { seats: 2, ticks: 1000 }));
  });

  test('loses no inputs to an autosave that failed', async () => {
    const saves = await reopen();
    await saves.saveBattle(battle('run', { ticks: 10 }));
    const makeRoom = fillStorage();
    saves.autosave(battle('run', { ticks: 100 }));
    await saves.flush();
    makeRoom();
    saves.autosave(battle('run', { ticks: 200 }));
    await saves.flush();
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 200 }));
  });

  test("is its mode's own, even when another mode's has the same id", async () => {
    const saves = await reopen();
    const modes = ['campaign', 'skirmish', 'arena', 'level', 'draft', 'challenge'] as const;
    for (const mode of modes) await saves.saveBattle(battle('same', { mode }));
    await saves.deleteBattle('challenge', 'same');
    const { battles } = await reopen();
    expect(modes.map((mode) => battles[mode]?.mode)).toEqual([...modes.slice(0, -1), undefined]);
  });

  test.each<[string, (stored: any) => unknown]>([
    ['a billion hits', ({ snapshot }) => (snapshot.tanks[0].hitsLeft = 1e9)],
    ['a billion lives', ({ snapshot }) => (snapshot.seats[0].lives = 1e9)],
    ['a billion ticks', ({ snapshot }) => (snapshot.tick = 1e9)],
    ['a stage past the last', ({ snapshot }) => (snapshot.setup.stage = STAGE_COUNT + 1)],
    ['stage 0 of the campaign', ({ snapshot }) => (snapshot.setup.stage = 0)],
    ["a player's name of 200,000 marks", ({ snapshot }) => (snapshot.setup.seats[0].name = '\u0301'.repeat(200_000))],
    ["a level's name of 200,000 marks", ({ snapshot }) => (snapshot.setup.level.name = '\u0301'.repeat(200_000))],
    ['a field that this version does not know', ({ snapshot }) => (snapshot.tanks[0].jetPack = true)],
  ])('with %s is set aside, with a word', async (_, alter) => {
    const altered = structuredClone(battle('run'));
    alter(altered);
    await writeRaw('battles', envelope([altered]));
    const { saves, onTrouble } = await openTab();
    expect(saves.battles.campaign).toBeNull();
    expect(onTrouble.mock.calls).toEqual([['setAside']]);
    expect(await readRaw('battles')).toEqual({ ...envelope([], [altered]), version: 2 });
  });

  test('is dropped only by its own id', async () => {
    const saves = await reopen();
    await saves.saveBattle(battle('run'));
    await saves.deleteBattle('campaign', 'another');
    expect([saves, await reopen()].map(({ battles }) => battles.campaign?.id)).toEqual(['run', 'run']);
    await saves.deleteBattle('campaign', 'run');
    expect([saves, await reopen()].map(({ battles }) => battles.campaign)).toEqual([null, null]);
  });

  test('is set aside when damaged, and reported on one visit only', async () => {
    const damaged = battle('run');
    damaged.snapshot.tanks[0]!.seat = 5;
    await writeRaw('battles', { version: 1, data: [damaged], setAside: [] });
    const { saves, onTrouble } = await openTab();
    expect(saves.battles.campaign).toBeNull();
    expect(onTrouble).toHaveBeenCalledOnce();
    await saves.saveBattle(battle('new'));
    expect(await readRaw('battles')).toEqual({ version: 2, data: [battle('new')], setAside: [damaged] });
    expect((await openTab()).onTrouble).not.toHaveBeenCalled();
  });
});

describe('two tabs', () => {
  test('keep both their records and settings', async () => {
    const [one, two] = [await reopen(), await reopen()];
    await Promise.all([
      addWin(one, 'easy', 1, 500),
      addWin(two, 'easy', 1, 100),
      addWin(two, 'easy', 2, 200),
      one.changeSettings({ muted: true }),
      two.changeSettings({ language: 'zh' }),
    ]);
    await one.refresh();
    expect(one.records.campaign.solo.easy).toEqual({ 1: win(500), 2: win(200) });
    expect(one.settings).toMatchObject({ muted: true, language: 'zh' });
  });

  test('do not write an old change again', async () => {
    const [one, two] = [await reopen(), await reopen()];
    await one.changeSettings({ language: 'en' });
    await two.changeSettings({ language: 'zh' });
    await one.changeSettings({ muted: true });
    expect((await reopen()).settings.language).toBe('zh');
  });

  test('keep both their battles', async () => {
    const [one, two] = [await reopen(), await reopen()];
    await one.saveBattle(battle('one'));
    await two.saveBattle(battle('two'));
    expect((await reopen()).battles.campaign?.id).toBe('two');
    await two.deleteBattle('campaign', 'two');
    expect((await reopen()).battles.campaign?.id).toBe('one');
  });
});

describe('storage in trouble', () => {
  const refuse = () => {
    throw new DOMException('Denied', 'SecurityError');
  };

  test.each([
    ['missing', blockStorage],
    ['refused', () => vi.stubGlobal('indexedDB', { open: refuse })],
    ['full', fillStorage],
  ])('when %s, play goes on from memory and is told once', async (_, breakStorage) => {
    breakStorage();
    const { saves, onTrouble } = await openTab();
    expect(await addWin(saves, 'easy', 1, 1)).toBe(false);
    await saves.changeSettings({ muted: true });
    await saves.saveBattle(battle('run'));
    await saves.refresh();
    expect(saves).toMatchObject({
      settings: { muted: true },
      records: { campaign: { solo: { easy: { 1: win(1) } } } },
      battles: { campaign: { id: 'run' } },
    });
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('what did not fit is written once there is room', async () => {
    const saves = await reopen();
    const makeRoom = fillStorage();
    await addWin(saves, 'easy', 1, 1);
    makeRoom();
    await addWin(saves, 'easy', 2, 2);
    expect((await reopen()).records.campaign.solo.easy).toEqual({ 1: win(1), 2: win(2) });
  });

  test('each change that does not fit says so, until all is written', async () => {
    const saves = await reopen();
    const makeRoom = fillStorage();
    expect([await saves.changeSettings({ muted: true }), await saves.changeSettings({ autoFire: true })]).toEqual([
      false,
      false,
    ]);
    expect(saves.store.hasUnsaved).toBe(true);
    makeRoom();
    await saves.refresh();
    expect(saves.store.hasUnsaved).toBe(false);
  });

  test('a change that a left page had not committed blocks no other visit, and is written on its return', async () => {
    const { saves, onTrouble } = await openTab();
    const { get } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementationOnce(function (key) {
      const request = get.call(this, key);
      suspendTransactions();
      return request;
    });
    const written = saves.changeSettings({ leftHanded: true });
    expect(await readRaw('settings')).toBeUndefined();
    resumeTransactions();
    expect(await written).toBe(true);
    expect((await reopen()).settings.leftHanded).toBe(true);
    expect(onTrouble).not.toHaveBeenCalled();
  });

  test('a connection that was closed without a word is opened again', async () => {
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const { saves, onTrouble } = await openTab();
    await saves.saveBattle(battle('run'));
    const close = () => (transaction.mock.contexts.at(-1) as IDBDatabase).close();
    close();
    saves.autosave(battle('run', { ticks: 60 }));
    await saves.flush();
    close();
    expect(await addWin(saves, 'easy', 1, 1)).toBe(true);
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 60 }));
    expect(onTrouble).not.toHaveBeenCalled();
  });

  test('silence holds up nothing, and is reported', async () => {
    const { saves, onTrouble } = await openSlowTab();
    const writing = saves.changeSettings({ muted: true });
    await vi.advanceTimersByTimeAsync(8000);
    expect(await writing).toBe(false);
    expect(saves.settings.muted).toBe(true);
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('the alarm is withdrawn when the write lands after all', async () => {
    await reopen();
    const { saves, answer } = await openSlowTab();
    void saves.changeSettings({ muted: true });
    await vi.advanceTimersByTimeAsync(8000);
    expect([saves.store.hasUnsaved, saves.store.hasCaughtUp]).toEqual([true, false]);
    answer();
    await vi.waitFor(() => expect([saves.store.hasUnsaved, saves.store.hasCaughtUp]).toEqual([false, true]));
  });

  test('once it has answered, a saved battle is waited for however slowly its schema comes', async () => {
    await (await reopen()).saveBattle(battle('run'));
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    vi.doMock('../../src/storage/battle-schema.ts', async (original) => {
      await vi.advanceTimersByTimeAsync(5000);
      return original();
    });
    onTestFinished(() => vi.doUnmock('../../src/storage/battle-schema.ts'));
    const { battles } = await reopen();
    expect(battles.campaign?.id).toBe('run');
  });

  test('a late answer loses neither what was stored nor what was played meanwhile', async () => {
    const before = await reopen();
    await Promise.all([addWin(before, 'easy', 9, 9), before.saveBattle(battle('long run'))]);
    const { saves, onTrouble, answer } = await openSlowTab();
    const writes = [addWin(saves, 'easy', 1, 1), saves.saveBattle(battle('meanwhile'))];
    answer();
    expect(await Promise.all(writes)).toEqual([true, true]);
    expect(saves.records.campaign.solo.easy).toEqual({ 1: win(1), 9: win(9) });
    await saves.deleteBattle('campaign', 'meanwhile');
    expect((await reopen()).battles.campaign?.id).toBe('long run');
    expect(onTrouble).not.toHaveBeenCalled();
  });

  test.each([null, 'rubbish', { version: 1, data: { easy: 3 }, setAside: [] }])('%j is set aside', async (corrupt) => {
    await writeRaw('campaign-records', corrupt);
    const { saves, onTrouble } = await openTab();
    await addWin(saves, 'easy', 1, 1);
    expect(await readRaw('campaign-records')).toMatchObject({
      data: { solo: { easy: { 1: win(1) } } },
      setAside: [corrupt],
    });
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('a record damaged during play is rebuilt from memory', async () => {
    const saves = await reopen();
    await addWin(saves, 'easy', 1, 1);
    await writeRaw('campaign-records', 'rubbish');
    await saves.refresh();
    expect((await reopen()).records.campaign.solo.easy).toEqual({ 1: win(1) });
  });

  test("a newer version's record is left alone", async () => {
    const newer = { version: 2, medals: 'all' };
    await writeRaw('campaign-records', newer);
    const { saves, onTrouble } = await openTab();
    expect(await addWin(saves, 'easy', 1, 1)).toBe(false);
    expect(saves.records.campaign.solo.easy).toEqual({ 1: win(1) });
    expect(await readRaw('campaign-records')).toEqual(newer);
    expect(onTrouble).toHaveBeenCalledOnce();
  });
});
