import { expect, test, vi } from 'vitest';

const MODULES = import.meta.glob('../../src/game/**/*.ts');

const hasGap = (table: unknown) => table?.constructor === Object && Object.values(table!).includes(undefined);

// The rules call each other in circles, so a table could be filled before one of its rows exists.
test('the rules load whole, whichever module is imported first', async () => {
  for (const [first, load] of Object.entries(MODULES)) {
    vi.resetModules();
    await load();
    const modules = await Promise.all(Object.values(MODULES).map((each) => each()));
    const gaps = modules.flatMap((module) => Object.entries(module!).filter(([, value]) => hasGap(value)));
    expect([first, gaps.map(([name]) => name)]).toEqual([first, []]);
  }
});
