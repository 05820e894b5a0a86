import { expect, test } from 'vitest';
import { openOwnLevels, type OwnLevels } from '../../src/storage/own-levels.ts';
import { blockStorage, readRaw, reopen, writeRaw } from './support.ts';

const open = async () => openOwnLevels(await reopen());
const texts = (levels: OwnLevels) =>
  levels
    .list()
    .map(({ text }) => text)
    .sort();

test('saving over a level keeps its id and makes no copy, however quickly', async () => {
  const levels = await open();
  const first = levels.save('first').level;
  const { level, written } = levels.save('third', levels.save('second', first).level);
  await written;
  expect(level.id).toBe(first.id);
  expect((await open()).list()).toEqual([level]);
});

test('a duplicate is a level of its own', async () => {
  const levels = await open();
  await levels.save('changed', levels.save(levels.save('original').level.text).level).written;
  expect(texts(await open())).toEqual(['changed', 'original']);
});

test('a removal can be undone, once', async () => {
  const levels = await open();
  const { level } = levels.save('mine');
  await levels.remove(level);
  expect((await open()).list()).toEqual([]);
  await Promise.all([levels.undoRemove(level), levels.undoRemove(level)]);
  expect((await open()).list()).toEqual([level]);
});

test('two tabs that change one level keep both versions', async () => {
  const [one, two] = [await open(), await open()];
  const { level, written } = one.save('shared');
  await written;
  await Promise.all([one.save('from one', level).written, two.save('from two', level).written]);
  expect(texts(await open())).toEqual(['from one', 'from two']);
});

test('a removal spares what another tab has changed since', async () => {
  const [one, two] = [await open(), await open()];
  const { level } = one.save('shared');
  await one.save('improved', level).written;
  await two.remove(level);
  expect(texts(two)).toEqual(['improved']);
});

test('one damaged level among 500 is set aside alone', async () => {
  const sound = Array.from({ length: 499 }, (_, age) => ({ id: `${age}`, text: 'level', updatedAt: 999 - age }));
  await writeRaw('levels', { version: 1, data: [{ id: 'damaged' }, ...sound], setAside: [] });
  const levels = await open();
  expect(levels.list()).toEqual(sound);
  await levels.refresh();
  expect(await readRaw('levels')).toEqual({ version: 1, data: sound, setAside: [{ id: 'damaged' }] });
});

test('levels outlast the screen when storage is blocked', async () => {
  blockStorage();
  const saves = await reopen();
  expect(await (await openOwnLevels(saves)).save('mine').written).toBe(false);
  expect(texts(await openOwnLevels(saves))).toEqual(['mine']);
});
