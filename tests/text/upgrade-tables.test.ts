import { expect, test } from 'vitest';
import { PAGE, upgradesPage } from '../../scripts/upgrade-tables.ts';

test('the manual’s tables are up to date: if not, run `npm run docs:upgrades`', async () => {
  const page = await upgradesPage();
  expect(page).toContain('| Incendiary');
  await expect(page).toMatchFileSnapshot(`../../${PAGE}`);
});
