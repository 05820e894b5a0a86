import { expect, test } from 'vitest';
import { readLevelText } from '../../src/levels/text.ts';
import { openDrafts, type Drafts } from '../../src/storage/drafts.ts';
import { blockStorage, levelText, reopen } from './support.ts';

const open = async () => openDrafts(await reopen());
const work = (name: string) => ({ level: readLevelText(levelText(name)), editing: null });
const names = (drafts: Drafts) => drafts.list().map(({ level }) => level.name);

test('a draft that is not yet playable is found after a reload', async () => {
  const level = { ...work('Bare').level, base: null, starts: [], gates: [] };
  const { draft, written } = (await open()).keep({ level, editing: { id: 'mine', updatedAt: 5 } }, null);
  await written;
  expect((await open()).list()).toEqual([draft]);
});

test('each change replaces the one before, and a fresh start replaces nothing', async () => {
  const drafts = await open();
  let { draft } = drafts.keep(work('Stroke 0'), null);
  for (let stroke = 1; stroke <= 20; stroke++) ({ draft } = drafts.keep(work(`Stroke ${stroke}`), draft));
  await drafts.keep(work('Fresh'), null).written;
  expect(names(await open())).toEqual(['Fresh', 'Stroke 20']);
  await drafts.discard(draft);
  expect(names(await open())).toEqual(['Fresh']);
});

test('two tabs that work from one draft have one each', async () => {
  const [one, two] = [await open(), await open()];
  const { draft, written } = one.keep(work('Shared'), null);
  await written;
  await one.keep(work('One'), draft).written;
  await two.keep(work('Two'), draft).written;
  expect(names(await open())).toEqual(['Two', 'One']);
});

test('a draft outlasts the editor when storage is blocked', async () => {
  blockStorage();
  const saves = await reopen();
  await (await openDrafts(saves)).keep(work('Mine'), null).written;
  expect(names(await openDrafts(saves))).toEqual(['Mine']);
});
