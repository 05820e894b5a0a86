import { expect, test } from 'vitest';
import { readLevelText } from '../../src/levels/text.ts';
import { makeBackup, MAX_BACKUP_BYTES, restoreBackup } from '../../src/storage/backup.ts';
import { openDrafts } from '../../src/storage/drafts.ts';
import { openOwnLevels } from '../../src/storage/own-levels.ts';
import {
  battle,
  blockStorage,
  everythingStored,
  levelText,
  readRaw,
  reopen,
  useNewDevice,
  win,
  writeRaw,
} from './support.ts';

/** Plays a little on one device, and moves to an empty one. */
async function backupFromElsewhere() {
  await writeRaw('progress', 'rubbish');
  const saves = await reopen();
  void saves.changeSettings({ language: 'zh', muted: true });
  void saves.addRecord('easy', 1, win(500));
  void saves.keepBattle(battle('there', { ticks: 100 }));
  const { level } = (await openOwnLevels(saves)).save(levelText('两条河'));
  (await openDrafts(saves)).keep({ level: readLevelText(level.text), editing: level }, null);
  const text = await makeBackup(saves);
  const { 'campaign-checkpoint': _spare, ...stored } = await everythingStored();
  useNewDevice();
  return { text, stored, level };
}

const windows = (text: string) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;

test.each<[string, (text: string) => BlobPart]>([
  ['as made', (text) => text],
  ['with a byte order mark and CRLF', windows],
])('a backup %s carries everything to a new device', async (_, resave) => {
  const { text, stored } = await backupFromElsewhere();
  const saves = await reopen();
  expect(await restoreBackup(saves, new Blob([resave(text)]))).toEqual({
    refusal: null,
    levelsAdded: 1,
    written: true,
  });
  expect(await everythingStored()).toMatchObject(stored);
  expect((await readRaw('progress')).setAside).toEqual(['rubbish']);
  expect(saves.battles.campaign?.id).toBe('there');
});

test('restoring erases nothing, and a second time adds nothing', async () => {
  const { text, level } = await backupFromElsewhere();
  const saves = await reopen();
  const levels = await openOwnLevels(saves);
  void saves.changeSettings({ language: 'en' });
  void saves.addRecord('easy', 2, win(200));
  void saves.keepBattle(battle('here'));
  levels.save(levelText('Changed here'), level);

  await restoreBackup(saves, new Blob([text]));
  expect(saves.settings).toMatchObject({ language: 'en', muted: true });
  expect(saves.progress.easy).toEqual({ 1: win(500), 2: win(200) });
  expect(saves.battles.campaign?.id).toBe('here');
  expect(levels.list().map(({ text }) => text)).toEqual([levelText('Changed here'), level.text]);

  const once = await everythingStored();
  expect(await restoreBackup(saves, new Blob([text]))).toMatchObject({ levelsAdded: 0 });
  expect(await everythingStored()).toEqual(once);
});

test.each<[string, string, (text: string) => BlobPart]>([
  ['tooLarge', 'too large', (text) => text.padEnd(MAX_BACKUP_BYTES + 1)],
  ['notUtf8', 'UTF-16', (text) => Buffer.from(windows(text), 'utf16le')],
  ['notUtf8', 'Latin-1', (text) => Buffer.from(text.replaceAll('两条河', 'Rivières'), 'latin1')],
  ['notBackup', 'empty', () => ''],
  ['notBackup', 'a level', () => levelText('Level')],
  ['notBackup', 'other JSON', () => 'null'],
  ['damaged', 'cut off', (text) => text.slice(0, -200)],
  ['damaged', 'cut off inside a character', (text) => Buffer.from(text.split('河')[0]!).subarray(0, -1)],
  ['damaged', 'altered', (text) => text.replace('"bestScore":500', '"bestScore":"many"')],
  ['newer', 'of a newer version', (text) => text.replace('"version":1', '"version":2')],
  ['newer', 'partly newer', (text) => text.replace('"levels":{"version":1', '"levels":{"version":2')],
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
  expect(await restoreBackup(saves, new Blob([text.replace('##@@', '#?')]))).toMatchObject({ levelsAdded: 0 });
  expect(await readRaw('levels')).toMatchObject({ data: [], setAside: [{ id: level.id }] });
  expect(saves.progress.easy[1]).toEqual(win(500));
});

test('a set-aside record that JSON cannot hold does not stop a backup', async () => {
  await writeRaw('progress', 12n);
  expect(JSON.parse(await makeBackup(await reopen())).records.progress.setAside).toEqual(['12']);
});

test('backups work from memory when storage is blocked', async () => {
  const { text } = await backupFromElsewhere();
  blockStorage();
  const saves = await reopen();
  expect(await restoreBackup(saves, new Blob([text]))).toEqual({ refusal: null, levelsAdded: 1, written: false });
  expect(JSON.parse(await makeBackup(saves))).toEqual(JSON.parse(text));
});
