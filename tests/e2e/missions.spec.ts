import { PHONE } from './support/devices.ts';
import { IN_A_RUN, openTall, resume } from './support/tall-field.ts';
import { expect, test } from './support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: 'block', hasSound: false });

test('the HUD names the mission and shows what was carried in, and standing still costs a heart', async ({ page }) => {
  const figures = { ...IN_A_RUN.figures, baseHits: 6, extraPlayerHits: 1, scrapTicks: 360, spotterTicks: 180 };
  await openTall(page, { run: { ...IN_A_RUN, figures, objective: 'crates', baseDamage: 2 } });
  await expect(page.getByTestId('goal-reminder')).toContainText('bring it to the base');
  await resume(page);
  await expect(page.getByTestId('goal')).toHaveText('Fetch crate 0/3');
  await expect(page.getByTestId('base-hits')).toHaveText('4');
  await expect(page.getByTestId('scrap')).toHaveText('0');
  await expect(page.getByTestId('hits')).toHaveAttribute('data-left', '2');
  await expect(page.getByTestId('hits')).toHaveAttribute('data-left', '1');
});
