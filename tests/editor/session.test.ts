import { expect, test } from 'vitest';
import { openLibrary } from '../../src/editor/library.ts';
import { blankLevel, renamed } from '../../src/editor/reshaping.ts';
import { change, createSession, isSaved, redo, resumeDraft, save, undo } from '../../src/editor/session.ts';
import { fillStorage, reopen } from '../storage/support.ts';

const reload = async () => openLibrary(await reopen());

const begin = async () => createSession(await reload(), blankLevel());
const rename = (session, name, subject?) => change(session, renamed(session.level, name), subject);

/** What a reload would find. */
async function stored() {
  const { levels, drafts } = await reload();
  return {
    levels: levels.list().map(({ text }) => /name: (.*)/.exec(text)![1]),
    drafts: drafts.list().map(({ level }) => level.name),
  };
}

test('the draft follows every change, undo and redo, and goes when nothing has changed', async () => {
  const session = await begin();
  rename(session, 'one');
  rename(session, 'two');
  expect((await stored()).drafts).toEqual(['two']);
  undo(session);
  undo(session);
  expect((await stored()).drafts).toEqual([]);
  redo(session);
  expect((await stored()).drafts).toEqual(['one']);
});

test('a run of changes to one subject is one step, and a change to nothing is none', async () => {
  const session = await begin();
  for (const name of ['a', 'ab', 'abc']) rename(session, name, 'name');
  rename(session, 'abc');
  expect(session.past.map(({ name }) => name)).toEqual(['']);
});

test('saving again, even after a reload, updates the one level', async () => {
  const session = await begin();
  rename(session, 'one');
  await save(session);
  expect(isSaved(session)).toBe(true);
  rename(session, 'two');
  expect(await stored()).toEqual({ levels: ['one'], drafts: ['two'] });

  const library = await reload();
  await save(resumeDraft(library, library.drafts.list()[0]));
  expect(await stored()).toEqual({ levels: ['two'], drafts: [] });
});

test('undoing past a save makes a draft again', async () => {
  const session = await begin();
  rename(session, 'one');
  rename(session, 'two');
  await save(session);
  undo(session);
  expect(await stored()).toEqual({ levels: ['two'], drafts: ['one'] });
});

test('a change made while a save is being written is kept', async () => {
  const session = await begin();
  rename(session, 'one');
  const saving = save(session);
  rename(session, 'two');
  await saving;
  expect(await stored()).toEqual({ levels: ['one'], drafts: ['two'] });
});

test('a save that storage refuses leaves the draft', async () => {
  const session = await begin();
  rename(session, 'one');
  await stored();
  const free = fillStorage();
  expect(await save(session)).toBe(false);
  expect(isSaved(session)).toBe(false);
  free();
  expect(await stored()).toEqual({ levels: [], drafts: ['one'] });
});
