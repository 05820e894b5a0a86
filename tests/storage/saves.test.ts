import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import {
  battle,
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
  expect(saves.progress).toEqual({ easy: {}, normal: {}, hard: {} });
  expect(saves.battles).toEqual({ campaign: null, other: null });
  expect(onTrouble).not.toHaveBeenCalled();
});

test('changes show at once and are there after a reload', async () => {
  const saves = await reopen();
  const run = battle('run', { ticks: 200 });
  const trial = battle('trial', { mode: 'level' });
  const writes = [
    saves.changeSettings({ muted: true }),
    saves.addRecord('hard', 3, win(900)),
    saves.keepBattle(run),
    saves.keepBattle(trial),
  ];
  const expected = {
    settings: { muted: true },
    progress: { hard: { 3: win(900) } },
    battles: { campaign: run, other: trial },
  };
  expect(saves).toMatchObject(expected);
  expect(await Promise.all(writes)).toEqual([true, true, true, true]);
  expect(await reopen()).toMatchObject(expected);
});

test('persistent storage is asked for at a win, not on arrival', async () => {
  const saves = await reopen();
  expect(persist).not.toHaveBeenCalled();
  await saves.addRecord('easy', 1, win(1));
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

describe('the battle in hand', () => {
  test('is stored as it was when kept, though play goes on', async () => {
    const live = battle('run', { ticks: 50 });
    const writing = (await reopen()).keepBattle(live);
    live.recording.runs[0]!.push(1, 1);
    await writing;
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 50 }));
  });

  test('replaces the one that was on offer', async () => {
    await (await reopen()).keepBattle(battle('old'));
    const saves = await reopen();
    await Promise.all([saves.keepBattle(battle('new')), saves.keepBattle(battle('new', { ticks: 5 }))]);
    expect((await readRaw('campaign-battles')).data).toEqual([battle('new', { ticks: 5 })]);
  });

  test('is taken up from its last moment when the page closed before the list was written', async () => {
    const saves = await reopen();
    await saves.keepBattle(battle('run', { ticks: 10 }));
    const list = await readRaw('campaign-battles');
    await saves.keepBattle(battle('run', { ticks: 90 }));
    await writeRaw('campaign-battles', list);
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 90 }));
    await writeRaw('campaign-checkpoint', 'rubbish');
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 10 }));
  });

  test('is taken up from a moment kept in mid-play, whether or not it was kept before', async () => {
    const saves = await reopen();
    saves.keepMoment(battle('run', { ticks: 10 }));
    await expect.poll(async () => (await reopen()).battles.campaign).toEqual(battle('run', { ticks: 10 }));
    saves.keepMoment(battle('run', { ticks: 70 }));
    expect((await reopen()).battles.campaign).toEqual(battle('run', { ticks: 70 }));
    expect((await readRaw('campaign-battles')).data).toEqual([battle('run', { ticks: 10 })]);
  });

  test('is dropped only by its own id', async () => {
    const saves = await reopen();
    await saves.keepBattle(battle('run'));
    await saves.dropBattle('another');
    expect([saves, await reopen()].map(({ battles }) => battles.campaign?.id)).toEqual(['run', 'run']);
    await saves.dropBattle('run');
    expect([saves, await reopen()].map(({ battles }) => battles.campaign)).toEqual([null, null]);
  });

  test('is set aside when damaged, and reported on one visit only', async () => {
    const damaged = battle('run');
    damaged.snapshot.tanks[0]!.seat = 5;
    await writeRaw('campaign-battles', { version: 1, data: [damaged], setAside: [] });
    const { saves, onTrouble } = await openTab();
    expect(saves.battles.campaign).toBeNull();
    expect(onTrouble).toHaveBeenCalledOnce();
    await saves.keepBattle(battle('new'));
    expect(await readRaw('campaign-battles')).toEqual({ version: 1, data: [battle('new')], setAside: [damaged] });
    expect((await openTab()).onTrouble).not.toHaveBeenCalled();
  });
});

describe('two tabs', () => {
  test('keep both their records and settings', async () => {
    const [one, two] = [await reopen(), await reopen()];
    await Promise.all([
      one.addRecord('easy', 1, win(500)),
      two.addRecord('easy', 1, win(100)),
      two.addRecord('easy', 2, win(200)),
      one.changeSettings({ muted: true }),
      two.changeSettings({ language: 'zh' }),
    ]);
    await one.refresh();
    expect(one.progress.easy).toEqual({ 1: win(500), 2: win(200) });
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
    await one.keepBattle(battle('one'));
    await two.keepBattle(battle('two'));
    expect((await reopen()).battles.campaign?.id).toBe('two');
    await two.dropBattle('two');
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
    expect(await saves.addRecord('easy', 1, win(1))).toBe(false);
    await saves.changeSettings({ muted: true });
    await saves.keepBattle(battle('run'));
    await saves.refresh();
    expect(saves).toMatchObject({
      settings: { muted: true },
      progress: { easy: { 1: win(1) } },
      battles: { campaign: { id: 'run' } },
    });
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('what did not fit is written once there is room', async () => {
    const saves = await reopen();
    const makeRoom = fillStorage();
    await saves.addRecord('easy', 1, win(1));
    makeRoom();
    await saves.addRecord('easy', 2, win(2));
    expect((await reopen()).progress.easy).toEqual({ 1: win(1), 2: win(2) });
  });

  test('silence holds up nothing, and is reported', async () => {
    const { saves, onTrouble } = await openSlowTab();
    const writing = saves.changeSettings({ muted: true });
    await vi.advanceTimersByTimeAsync(8000);
    expect(await writing).toBe(false);
    expect(saves.settings.muted).toBe(true);
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('a late answer loses neither what was stored nor what was played meanwhile', async () => {
    const before = await reopen();
    await Promise.all([before.addRecord('easy', 9, win(9)), before.keepBattle(battle('long run'))]);
    const { saves, onTrouble, answer } = await openSlowTab();
    const writes = [saves.addRecord('easy', 1, win(1)), saves.keepBattle(battle('meanwhile'))];
    answer();
    expect(await Promise.all(writes)).toEqual([true, true]);
    expect(saves.progress.easy).toEqual({ 1: win(1), 9: win(9) });
    await saves.dropBattle('meanwhile');
    expect((await reopen()).battles.campaign?.id).toBe('long run');
    expect(onTrouble).not.toHaveBeenCalled();
  });

  test.each([null, 'rubbish', { version: 1, data: { easy: 3 }, setAside: [] }])('%j is set aside', async (corrupt) => {
    await writeRaw('progress', corrupt);
    const { saves, onTrouble } = await openTab();
    await saves.addRecord('easy', 1, win(1));
    expect(await readRaw('progress')).toMatchObject({ data: { easy: { 1: win(1) } }, setAside: [corrupt] });
    expect(onTrouble).toHaveBeenCalledOnce();
  });

  test('a record damaged during play is rebuilt from memory', async () => {
    const saves = await reopen();
    await saves.addRecord('easy', 1, win(1));
    await writeRaw('progress', 'rubbish');
    await saves.refresh();
    expect((await reopen()).progress.easy).toEqual({ 1: win(1) });
  });

  test("a newer version's record is left alone", async () => {
    const newer = { version: 2, medals: 'all' };
    await writeRaw('progress', newer);
    const { saves, onTrouble } = await openTab();
    expect(await saves.addRecord('easy', 1, win(1))).toBe(false);
    expect(saves.progress.easy).toEqual({ 1: win(1) });
    expect(await readRaw('progress')).toEqual(newer);
    expect(onTrouble).toHaveBeenCalledOnce();
  });
});
