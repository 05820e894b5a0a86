import { expectScreen } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { expect, test } from './support/test.ts';
import { button, openBlankLevel, sharedLink, withInspection } from './support/workshop.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

test('a trait picked in the editor reaches the link, and is introduced when its elite arrives', async ({ page }) => {
  await openBlankLevel(page);
  await button(page, 'Setup').tap();
  await page.getByLabel('Trait').selectOption('burning');
  await button(page, 'Back').tap();
  await page.goto(withInspection(await sharedLink(page)));
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
  await expect(page.getByTestId('introduction')).toContainText('Burning elite Leaves a trail of fire');
});
