import { expect, test, vi } from 'vitest';
import { readLevelText } from '../../src/levels/text.ts';
import { makeBackup, MAX_BACKUP_BYTES, restoreBackup, type Restored } from '../../src/storage/backup.ts';
import { openDrafts } from '../../src/storage/drafts.ts';
import { openOwnLevels } from '../../src/storage/own-levels.ts';
import type { Saves } from '../../src/storage/saves.ts';
import {
  addWin,
  battle,
  envelope,
  blockStorage,
  everythingStored,
  fillStorage,
  levelText,
  readRaw,
  reopen,
  useNewDevice,
  win,
  writeRaw,
} from './support.ts';

/** Plays a little on one device, and moves to an empty one. */
async function backupFromElsewhere() {
  await writeRaw('campaign-records', 'rubbish');
  const saves = await reopen();
  void saves.changeSettings({ language: 'zh', muted: true });
  void addWin(saves, 'easy', 1, 500);
  void saves.saveBattle(battle('there', { ticks: 100 }));
  const { level } = (await openOwnLevels(saves)).save(levelText('两条河'));
  (await openDrafts(saves)).keep({ level: readLevelText(level.text), editing: level }, null);
  const text = await makeBackup(saves);
  const stored = Object.fromEntries(Object.entries(await everythingStored()).filter(([, record]) => record.version));
  useNewDevice();
  return { text, stored, level };
}

const restore = async (saves: Saves, file: BlobPart) => (await restoreBackup(saves, new Blob([file]))) as Restored;

const windows = (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;

test.each<[string, (text: string) => BlobPart]>([
  ['as made', (text) => text],
  ['with a byte order mark and CRLF', windows],
])('a backup %s carries everything to a new device', async (_, resave) => {
  const { text, stored } = await backupFromElsewhere();
  const saves = await reopen();
  const restored = await restore(saves, resave(text));
  expect(restored).toMatchObject({ written: true, damaged: {}, furtherOn: [], otherSettings: 2 });
  expect(restored.added).toEqual({ 'campaign-records': 1, battles: 1, levels: 1, drafts: 1 });
  expect(await restored.takeSettings()).toBe(true);
  expect(await everythingStored()).toMatchObject(stored);
  expect((await readRaw('campaign-records')).setAside).toEqual(['rubbish']);
  expect(saves.battles.campaign?.id).toBe('there');
});

test('restoring erases nothing, and a second time adds nothing', async () => {
  const { text, level } = await backupFromElsewhere();
  const saves = await reopen();
  const levels = await openOwnLevels(saves);
  void saves.changeSettings({ language: 'en' });
  void addWin(saves, 'easy', 2, 200);
  void saves.saveBattle(battle('here'));
  levels.save(levelText('Changed here'), level);

  await restoreBackup(saves, new Blob([text]));
  expect(saves.settings).toMatchObject({ language: 'en', muted: false });
  expect(saves.records.campaign.solo.easy).toEqual({ 1: win(500), 2: win(200) });
  expect(saves.battles.campaign?.id).toBe('here');
  expect(levels.list().map(({ text }) => text)).toEqual([levelText('Changed here'), level.text]);

  const once = await everythingStored();
  expect((await restore(saves, text)).added).toEqual({});
  expect(await everythingStored()).toEqual(once);
});

test.each<[string, string, (text: string) => BlobPart]>([
  ['notBackup', 'large, and something else', () => new Uint8Array(17 * 2 ** 20).fill(255)],
  ['notUtf8', 'UTF-16', (text) => Buffer.from(windows(text), 'utf16le')],
  ['notUtf8', 'Latin-1', (text) => Buffer.from(text.replaceAll('两条河', 'Rivières'), 'latin1')],
  ['notBackup', 'empty', () => ''],
  ['notBackup', 'a level', () => levelText('Level')],
  ['notBackup', 'other JSON', () => 'null'],
  ['damaged', 'cut off', (text) => text.slice(0, -200)],
  ['damaged', 'cut off inside a character', (text) => Buffer.from(text.split('河')[0]!).subarray(0, -1)],
  ['damaged', 'altered', (text) => text.replace('"bestScore":500', '"bestScore":"many"')],
  ['newer', 'of a newer version', (text) => text.replace(/"version":\d+/, '"version":999')],
  ['newer', 'partly newer', (text) => text.replace('"levels":{"version":1', '"levels":{"version":999')],
])('%s: a file that is %s changes nothing', async (refusal, _, spoil) => {
  const { text } = await backupFromElsewhere();
  expect(await restoreBackup(await reopen(), new Blob([spoil(text)]))).toEqual({ refusal });
  expect(await everythingStored()).toEqual({});
});

test('a file that cannot be opened is refused', async () => {
  const gone = Object.assign(new Blob([]), { arrayBuffer: () => Promise.reject(new DOMException('Gone')) });
  expect(await restoreBackup(await reopen(), gone)).toEqual({ refusal: 'unreadable' });
});

test('a damaged level in a backup is set aside, and the rest restored', async () => {
  const { text, level } = await backupFromElsewhere();
  const saves = await reopen();
  const { added, damaged } = await restore(saves, text.replace('##@@', '#?'));
  expect([added.levels, damaged]).toEqual([undefined, { levels: 1 }]);
  expect(await readRaw('levels')).toMatchObject({ data: [], setAside: [{ id: level.id }] });
  expect(saves.records.campaign.solo.easy[1]).toEqual(win(500));
});

test('a set-aside record that JSON cannot hold does not stop a backup', async () => {
  await writeRaw('campaign-records', 12n);
  expect(JSON.parse(await makeBackup(await reopen())).records['campaign-records'].setAside).toEqual(['12']);
});

test('backups work from memory when storage is blocked', async () => {
  const { text } = await backupFromElsewhere();
  blockStorage();
  const saves = await reopen();
  const restored = await restore(saves, text);
  expect(restored).toMatchObject({ added: { levels: 1 }, written: false });
  expect(await restored.takeSettings()).toBe(false);
  expect(JSON.parse(await makeBackup(saves))).toEqual(JSON.parse(text));
});

test('a file larger than any that the game can write is refused unread', async () => {
  const huge = Object.defineProperty(new Blob([await makeBackup(await reopen())]), 'size', {
    value: MAX_BACKUP_BYTES + 1,
  });
  expect(await restoreBackup(await reopen(), huge)).toEqual({ refusal: 'tooLarge' });
});

test('a backup of over 16 MB of levels is read back whole, with progress', async () => {
  const map = `${'.'.repeat(64)}\n`.repeat(64);
  const levels = Array.from({ length: 4100 }, (_, id) => ({
    id: `${id}`,
    text: `name: ${id}\n\n${map}`,
    updatedAt: 1,
  }));
  await writeRaw('levels', envelope(levels));
  const file = new Blob([await makeBackup(await reopen())]);
  expect(file.size).toBeGreaterThan(16 * 2 ** 20);
  useNewDevice();
  const onProgress = vi.fn();
  expect(await restoreBackup(await reopen(), file, onProgress)).toMatchObject({
    added: { levels: 4100 },
    written: true,
  });
  const shares = onProgress.mock.calls.flat();
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0);
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test.each([
  ['further on is offered', 10, ['there']],
  ['behind is not', 200, []],
])("a backup's battle that is %s, and never turns up later", async (_, ticks, offered) => {
  const { text } = await backupFromElsewhere();
  const saves = await reopen();
  await saves.saveBattle(battle('here', { ticks }));
  const { furtherOn, added } = await restore(saves, text);
  expect(furtherOn.map(({ id }) => id)).toEqual(offered);
  expect([added.battles, saves.battles.campaign?.id]).toEqual([undefined, 'here']);
  await saves.deleteBattle('campaign', 'here');
  expect((await reopen()).battles.campaign).toBeNull();
});

test('a backup has the last autosave, and the best of each mode and party', async () => {
  const there = await reopen();
  await there.saveBattle(battle('run'));
  there.autosave(battle('run', { ticks: 60 }));
  void there.changeRecords('skirmish', () => ({ solo: { score: 900, ticks: null } }));
  void there.changeRecords('campaign', (all) => ({ ...all, pair: { ...all.pair, easy: { 1: win(7) } } }));
  const text = await makeBackup(there);
  useNewDevice();
  const saves = await reopen();
  void saves.changeRecords('skirmish', () => ({ solo: { score: 100, ticks: 5 } }));
  await restore(saves, text);
  expect(saves.battles.campaign).toEqual(battle('run', { ticks: 60 }));
  expect(saves.records.skirmish).toEqual({ solo: { score: 900, ticks: 5 } });
  expect([saves.records.campaign.solo.easy, saves.records.campaign.pair.easy]).toEqual([{}, { 1: win(7) }]);
});

test('a battle that has ended since the backup comes back as it was then', async () => {
  const saves = await reopen();
  await saves.saveBattle(battle('run', { ticks: 10 }));
  const text = await makeBackup(saves);
  saves.autosave(battle('run', { ticks: 300 }));
  await saves.deleteBattle('campaign', 'run');
  await restore(saves, text);
  expect(saves.battles.campaign?.snapshot.tick).toBe(10);
});

test('the backup’s settings include those that it left at their defaults', async () => {
  const there = await reopen();
  await there.changeSettings({ leftHanded: true, hintsSeen: ['fire'] });
  const text = await makeBackup(there);
  useNewDevice();
  const saves = await reopen();
  const controlPlaces = { upright: { stick: { x: 0.1, y: 0.5 } } };
  await saves.changeSettings({ muted: true, controlPlaces, hintsSeen: ['steer'] });
  await saves.changeChoices('skirmish', { partner: 'wingman' });
  const restored = await restore(saves, text);
  expect(restored.otherSettings).toBe(4);
  await restored.takeSettings();
  expect(saves.settings).toEqual({ ...there.settings, hintsSeen: ['fire', 'steer'] });
  expect(saves.choices).toEqual(there.choices);
});

test('a record that full storage refused is written with the next good write of any other', async () => {
  const saves = await reopen();
  const free = fillStorage();
  expect(await addWin(saves, 'easy', 1, 500)).toBe(false);
  free();
  await saves.changeSettings({ muted: true });
  await vi.waitFor(() => expect(saves.store.hasUnsaved).toBe(false));
  expect((await readRaw('campaign-records')).data.solo.easy[1]).toEqual(win(500));
});

test('an old Solo best that only a wingman’s bonus made possible becomes the best with a wingman', async () => {
  const alone = { 'solo 50 100 100': { score: 2000, ticks: 900 }, 'pair 100 100 100': { score: 3000, ticks: 700 } };
  await writeRaw('skirmish-records', envelope({ ...alone, 'solo 100 100 100': { score: 2500, ticks: 800 } }));
  expect((await reopen()).records.skirmish).toEqual({ ...alone, 'wingman 100 100 100': { score: 1500, ticks: 800 } });
});
