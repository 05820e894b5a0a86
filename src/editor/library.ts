import type { Level } from '../game/setup.ts';
import { MAX_LEVEL_NAME } from '../levels/limits.ts';
import { Refusal } from '../levels/refusal.ts';
import { shortLine } from '../levels/sanitise.ts';
import { readLevelText } from '../levels/text.ts';
import { writeLevelText } from '../levels/write-text.ts';
import { openBin, type Bin, type Deleted } from '../storage/bin.ts';
import { openDrafts, type Draft, type Drafts } from '../storage/drafts.ts';
import { newId } from '../storage/record-format.ts';
import { openOwnLevels, type OwnLevel, type OwnLevels } from '../storage/own-levels.ts';
import type { Saves } from '../storage/saves.ts';
import { renamed } from './reshaping.ts';

// Each change here is all or nothing. One that storage refuses is rolled back, so that the screen shows what a reload would.

/** Where the player's work is stored. */
export interface Library {
  levels: OwnLevels;
  drafts: Drafts;
  bin: Bin;
}

export type Work = { level: OwnLevel } | { draft: Draft };

export async function openLibrary(saves: Saves): Promise<Library> {
  const [levels, drafts, bin] = await Promise.all([openOwnLevels(saves), openDrafts(saves), openBin(saves)]);
  return { levels, drafts, bin };
}

/** A stored level may have come from a damaged backup. */
export function readOwnLevel({ text }: OwnLevel): Level | Refusal {
  try {
    return readLevelText(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Without reading the map, which is slow for thousands of levels. */
export function namesOf(work: Work): Pick<Level, 'name' | 'nameZh'> {
  if ('draft' in work) return work.draft.level;
  const { text } = work.level;
  return { name: /^name:(.*)/m.exec(text)?.[1]?.trim() ?? '', nameZh: /^name-zh:(.*)/m.exec(text)?.[1]?.trim() ?? '' };
}

/** The unsaved changes to a level. */
export const draftOf = ({ drafts }: Library, { id }: OwnLevel) =>
  drafts.list().find(({ editing }) => editing?.id === id);

async function orRollBack(written: Promise<boolean>, rollBack: () => unknown): Promise<boolean> {
  if (await written) return true;
  rollBack();
  return false;
}

const takeOut = ({ levels, drafts }: Library, work: Work) =>
  'draft' in work ? drafts.discard(work.draft) : levels.remove(work.level);
const putBack = ({ levels, drafts }: Library, work: Work) =>
  'draft' in work ? drafts.undoDiscard(work.draft) : levels.undoRemove(work.level);

export const deleteForGood = (library: Library, work: Work) =>
  orRollBack(takeOut(library, work), () => putBack(library, work));

/** The bin is written first, so that a page that closes halfway loses nothing. Null if storage refused. */
export async function moveToBin(library: Library, work: Work): Promise<Deleted | null> {
  const entry = { ...work, id: newId() };
  const moving = library.bin.add(entry).then((written) => written && deleteForGood(library, work));
  return (await orRollBack(moving, () => library.bin.remove([entry]))) ? entry : null;
}

export async function restore(library: Library, entry: Deleted): Promise<boolean> {
  const restored = await orRollBack(putBack(library, entry), () => takeOut(library, entry));
  if (restored) await library.bin.remove([entry]);
  return restored;
}

export function emptyBin({ bin }: Library): Promise<boolean> {
  const entries = bin.list();
  return orRollBack(bin.remove(entries), () => [...entries].reverse().forEach(bin.add));
}

export async function rename(library: Library, own: OwnLevel, level: Level, name: string): Promise<boolean> {
  const { levels, drafts } = library;
  const saved = levels.save(writeLevelText(renamed(level, name)), own);
  if (!(await orRollBack(saved.written, () => [levels.remove(saved.level), levels.undoRemove(own)]))) return false;
  // Its draft follows, or saving that would bring the old name back as a second level.
  const draft = draftOf(library, own);
  if (draft?.editing?.updatedAt === own.updatedAt) {
    drafts.keep({ level: renamed(draft.level, name), editing: saved.level }, draft);
  }
  return true;
}

const namesIn = (levels: OwnLevels) => new Set(levels.list().flatMap((own) => Object.values(namesOf({ level: own }))));

/** “Fort 3” after “Fort” or “Fort 2”, or the next that is free. */
function nextName(name: string, taken: ReadonlySet<string>): string {
  const [stem, last] = splitNumber(name);
  const numbered = (number: number) => `${shortLine(stem, MAX_LEVEL_NAME - `${number}`.length - 1)} ${number}`;
  let number = Number(last || 1) + 1;
  while (taken.has(numbered(number))) number += 1;
  return numbered(number);
}

/** A level that is new to My levels takes a number if another there has its name. */
export function withFreeName(levels: OwnLevels, level: Level): Level {
  const taken = namesIn(levels);
  const free = (name: string) => (name && taken.has(name) ? nextName(name, taken) : name);
  const [name, nameZh] = [free(level.name), free(level.nameZh)];
  return name === level.name && nameZh === level.nameZh ? level : { ...level, name, nameZh };
}

/** The saved copy of a level from elsewhere, under its own name or that with a number. */
export function findCopy(levels: OwnLevels, level: Level): OwnLevel | undefined {
  const unnamed = (text: string) => text.replace(/^name(-zh)?:.*\n/gm, '');
  const body = unnamed(writeLevelText(level));
  const isNamedAlike = (name: string) =>
    name === level.name || (splitNumber(name)[1] !== '' && level.name.startsWith(splitNumber(name)[0]));
  return levels.list().find((own) => isNamedAlike(namesOf({ level: own }).name) && unnamed(own.text) === body);
}

/** Saves a copy under the next free name. Returns that name, or null if storage refused. */
export async function duplicate({ levels }: Library, level: Level, name: string): Promise<string | null> {
  const copyName = nextName(name, namesIn(levels));
  const saved = levels.save(writeLevelText(renamed(level, copyName)));
  return (await orRollBack(saved.written, () => levels.remove(saved.level))) ? copyName : null;
}

/** A name, and the number that it ends in, if any. */
export function splitNumber(name: string): [stem: string, number: string] {
  const [, stem = name, number = ''] = /^(.+)( \d{1,6})$/.exec(name) ?? [];
  return [stem, number];
}
