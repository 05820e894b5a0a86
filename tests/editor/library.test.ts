import { describe, expect, test } from 'vitest';
import * as library from '../../src/editor/library.ts';
import { blankLevel, cutsDrawing, namedAfterFile, renamed, resized } from '../../src/editor/reshaping.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { gridOf } from '../levels/samples.ts';
import { fillStorage, reopen } from '../storage/support.ts';

const reload = async () => library.openLibrary(await reopen());
const named = (name: string) => renamed(blankLevel(), name);
const nameOf = (work) => library.namesOf(work).name;
const contents = ({ levels, drafts, bin }: library.Library) => ({
  levels: levels
    .list()
    .map((level) => nameOf({ level }))
    .sort(),
  drafts: drafts.list().map((draft) => nameOf({ draft })),
  bin: bin.list().map(nameOf),
});

async function openWith(...names: string[]) {
  const own = await reload();
  const saves = names.map((name) => own.levels.save(writeLevelText(named(name))));
  await Promise.all(saves.map(({ written }) => written));
  return [own, ...saves.map(({ level }) => level)] as const;
}

test('levels and drafts wait in the bin through a restart, and each can be brought back', async () => {
  const [own, fort, moat] = await openWith('Fort', 'Moat');
  const { draft } = own.drafts.keep({ level: named('Sketch'), editing: null }, null);
  for (const work of [{ level: fort }, { level: moat }, { draft }]) await library.moveToBin(own, work);

  const later = await reload();
  expect(contents(later)).toEqual({ levels: [], drafts: [], bin: ['Sketch', 'Moat', 'Fort'] });
  const [sketch, , first] = later.bin.list();
  for (const entry of [first, sketch]) await library.restore(later, entry);
  expect(contents(await reload())).toEqual({ levels: ['Fort'], drafts: ['Sketch'], bin: ['Moat'] });
  await library.emptyBin(later);
  expect(contents(await reload())).toEqual({ levels: ['Fort'], drafts: ['Sketch'], bin: [] });
});

test.each(
  Object.entries({
    delete: (own, level) => library.moveToBin(own, { level }),
    'delete for good': (own, level) => library.deleteForGood(own, { level }),
    duplicate: (own) => library.duplicate(own, named('Fort'), 'Fort'),
    rename: (own, level) => library.rename(own, level, named('Fort'), 'Keep'),
    restore: (own) => library.restore(own, own.bin.list()[0]),
    'empty the bin': library.emptyBin,
  }),
)('with storage full, %s fails and changes nothing, now or later', async (_, act) => {
  const [own, fort, moat] = await openWith('Fort', 'Moat');
  await library.moveToBin(own, { level: moat });
  const before = contents(own);
  const free = fillStorage();
  expect(await act(own, fort)).toBeFalsy();
  expect(contents(own)).toEqual(before);
  free();
  await Promise.all([own.levels.refresh(), own.bin.refresh()]);
  expect(contents(await reload())).toEqual(before);
});

describe('names', () => {
  test('of copies are numbered, within the limit', async () => {
    const long = 'x'.repeat(40);
    const [own] = await openWith('Fort', long);
    const copies = [];
    for (const name of ['Fort', 'Fort', 'Fort 2', long, long])
      copies.push(await library.duplicate(own, named(name), name));
    expect(copies).toEqual(['Fort 2', 'Fort 3', 'Fort 4', `${long.slice(2)} 2`, `${long.slice(2)} 3`]);
  });

  test('come from the file when the level has none', () => {
    expect(namedAfterFile(named(''), 'stage 1.5.json').name).toBe('stage 1.5');
    expect(namedAfterFile(named('Fort'), 'stage.json').name).toBe('Fort');
  });
});

test('shrinking cuts a drawing only if terrain or a marker is lost', () => {
  const cuts = (level, columns, rows) => cutsDrawing(level, resized(level, columns, rows));
  const drawn = readLevelText(gridOf(26, 26, [2, 12, '#']));
  expect([cuts(blankLevel(), 16, 16), cuts(drawn, 24, 26), cuts(drawn, 64, 26)]).toEqual([false, false, false]);
  expect(cuts(drawn, 20, 26)).toBe(true);
  expect(cuts(readLevelText(gridOf(26, 26, [0, 0, 'E.E'])), 16, 26)).toBe(true);
});
