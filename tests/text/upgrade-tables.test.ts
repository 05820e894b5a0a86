import { expect, test } from 'vitest';
import { FEATS_PAGE, featsPage } from '../../scripts/feat-table.ts';
import { PAGE, upgradesPage } from '../../scripts/upgrade-tables.ts';

test('the manual’s tables are up to date: if not, run `npm run docs:upgrades`', async () => {
  const page = await upgradesPage();
  expect(page).toContain('| Incendiary');
  await expect(page).toMatchFileSnapshot(`../../${PAGE}`);
});

test('the manual’s feats are up to date: if not, run `npm run docs:upgrades`', async () => {
  const page = await featsPage();
  expect(page).toContain('| Rhino');
  await expect(page).toMatchFileSnapshot(`../../${FEATS_PAGE}`);
});
