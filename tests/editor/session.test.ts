import { expect, test } from 'vitest';
import { findCopy, openLibrary } from '../../src/editor/library.ts';
import { blankLevel, renamed } from '../../src/editor/reshaping.ts';
import {
  change,
  createSession,
  isSaved,
  levelWithGoal,
  redo,
  resumeDraft,
  save,
  undo,
} from '../../src/editor/session.ts';
import { BOSS_KINDS } from '../../src/game/kinds.ts';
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

test('a goal that is chosen again has the time or boss that it had', async () => {
  const session = await begin();
  const choose = (goal) => change(session, levelWithGoal(session, goal), 'goal');
  choose({ goal: 'hold' });
  change(session, { ...session.level, holdSeconds: 200 }, 'hold');
  choose({ boss: BOSS_KINDS[0] });
  change(session, { ...session.level, boss: BOSS_KINDS[2] }, 'goal');
  choose({});
  expect([session.level.holdSeconds, session.level.boss]).toEqual([undefined, undefined]);
  choose({ goal: 'hold' });
  expect(session.level.holdSeconds).toBe(200);
  choose({ boss: BOSS_KINDS[0] });
  expect(session.level.boss).toBe(BOSS_KINDS[2]);
});

test('a new level with a saved one’s name takes a number, and is still known as saved', async () => {
  const library = await reload();
  const first = renamed(blankLevel(), 'Fort');
  const second = { ...first, enemies: [] };
  await save(createSession(library, first));
  expect(findCopy(library.levels, second)).toBeUndefined();
  const session = createSession(library, second);
  await save(session);
  expect(isSaved(session)).toBe(true);
  await save(session);
  expect((await stored()).levels.sort()).toEqual(['Fort', 'Fort 2']);
  expect(findCopy(library.levels, second)!.text).toContain('name: Fort 2');
  expect(findCopy(library.levels, renamed(second, 'Moat'))).toBeUndefined();
});
