import { readFileSync } from 'node:fs';
import { DUEL, expectScreen, openField, until } from './support/battle.ts';
import { PHONE } from './support/devices.ts';
import { levelLink } from './support/game.ts';
import { expect, test } from './support/test.ts';
import { button, pickFile, storedRecords, textIn } from './support/workshop.ts';

test.use({
  ...PHONE,
  deviceScaleFactor: 0.5,
  contextOptions: { reducedMotion: 'reduce' },
  serviceWorkers: 'block',
  hasSound: false,
});

async function openWorkshopWith(page, texts: string[]) {
  await page.goto('./?inspect#editor');
  await expectScreen(page, 'workshop');
  await storedRecords(page, { levels: texts.map((text, index) => ({ id: `${index}`, updatedAt: -index, text })) });
  await page.reload();
  await expectScreen(page, 'workshop');
}

const listed = (page) => page.getByTestId('own-levels').getByRole('button');

test('a level is renamed, duplicated, deleted and brought back, and a damaged one says why', async ({ page }) => {
  await openWorkshopWith(page, [DUEL, 'name: Broken\n..x']);
  await button(page, 'Duel').tap();
  await button(page, 'Rename').tap();
  await page.getByLabel('Name', { exact: true }).fill('<b>Pen</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Duplicate').tap();
  await button(page, '<b>Pen</b>').tap();
  await button(page, 'Delete').tap();
  await expect(listed(page)).toHaveText(['<b>Pen</b> 2', 'Broken']);
  await button(page, 'Undo').tap();
  await until(async () => (await storedRecords(page)).levels.length).toBe(3);
  await expect(listed(page)).toHaveText(['<b>Pen</b> 2', '<b>Pen</b>', 'Broken']);

  await button(page, 'Broken').tap();
  await expect(page.getByRole('alert')).toContainText('row 1, column 3');
});

test('sideways, the Undo notice hides no button of a full Workshop', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openWorkshopWith(
    page,
    [...'ABCDE'].map((name) => openField(`name: Fortress on the hill ${name}`)),
  );
  await button(page, 'Fortress on the hill A').tap();
  await button(page, 'Delete').tap();
  await button(page, 'Undo').waitFor();
  await page.getByTestId('bin').waitFor();
  const hidden = await page.locator('.toast').evaluate((toast) => {
    const notice = toast.getBoundingClientRect();
    return [...document.querySelectorAll('main button')].flatMap((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const overlaps = left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
      return overlaps ? [control.textContent] : [];
    });
  });
  expect(hidden).toEqual([]);
});

test('two deleted levels are named, and wait in the bin through a restart', async ({ page }) => {
  await openWorkshopWith(page, [openField('name: Fort'), openField('name: Moat')]);
  for (const name of ['Fort', 'Moat']) {
    await button(page, name).tap();
    await button(page, 'Delete').tap();
    await expect(page.getByText(`“${name}” is in the bin.`)).toBeVisible();
  }
  await page.reload();
  await page.getByTestId('bin').tap();
  await button(page, 'Fort').tap();
  await button(page, 'Empty the bin').tap();
  await page.getByTestId('cancel').tap();
  await button(page, 'Moat').tap();
  await button(page, 'Back').tap();
  await expect(listed(page)).toHaveText(['Fort', 'Moat']);
});

test('with storage full, duplicating, deleting and saving each say so', async ({ page }) => {
  await openWorkshopWith(page, [DUEL]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Duel').tap();
  await button(page, 'Duplicate').tap();
  await expect(page.getByRole('alert')).toContainText('No copy was made');
  await button(page, 'Delete').tap();
  await page.getByTestId('confirm').tap();
  await expect(page.getByRole('alert')).toContainText('“Duel” was not deleted');
  await button(page, 'Edit').tap();
  await page.getByTestId('map').tap();
  await button(page, 'Save').tap();
  await expect(page.getByRole('alert')).toContainText('could not store');
  await expect(button(page, 'Saved')).toHaveCount(0);
});

test('Share offers to save changes first', async ({ page }) => {
  await openWorkshopWith(page, [openField('name: Fort')]);
  await button(page, 'Fort').tap();
  await button(page, 'Edit').tap();
  await page.getByTestId('map').tap();
  await button(page, 'Back').tap();
  async function share(answer: string) {
    await button(page, 'Share').tap();
    await button(page, answer).tap();
    const link = await page.getByTestId('share-link').inputValue();
    await button(page, 'Back').tap();
    return textIn(link);
  }
  expect(await share('Share without them')).not.toContain('##');
  const changed = await share('Save and share');
  expect(changed).toContain('##');
  expect(await storedRecords(page)).toMatchObject({ levels: [{ text: changed }], drafts: [] });
});

test('a random map of a chosen theme is rolled again, and opens as a draft', async ({ page }) => {
  await openWorkshopWith(page, []);
  await button(page, 'New level').tap();
  await button(page, 'Random map').tap();
  await button(page, 'Maze').tap();
  const picture = () => page.locator('canvas.map').evaluate((canvas: any) => canvas.toDataURL());
  const first = await picture();
  await button(page, 'Roll again').tap();
  await until(async () => (await picture()) === first).toBe(false);
  await button(page, 'Edit').tap();
  await button(page, 'Back').tap();
  await expect(button(page, 'Discard the draft Maze')).toBeVisible();
});

test('of 500 levels only those in view are painted, and the list keeps its place', async ({ page }) => {
  await openWorkshopWith(
    page,
    Array.from({ length: 500 }, (_, index) => openField(`name: Level ${index}`)),
  );
  const tile = button(page, 'Level 400');
  await until(async () => {
    await page.locator('.level-tile').last().scrollIntoViewIfNeeded();
    return tile.count();
  }).toBe(1);
  await tile.scrollIntoViewIfNeeded();
  await expect(tile.locator('canvas')).toBeVisible();
  expect(await page.locator('canvas').count()).toBeLessThan(40);
  await tile.tap();
  await button(page, 'Back').tap();
  await expect(tile).toBeInViewport();
  await page.getByLabel('Search by name').fill('level 49');
  await expect(page.locator('.level-tile')).toHaveCount(11);
});

test('a file, a drop and a paste open a preview, and a refusal changes nothing stored', async ({ page }) => {
  await openWorkshopWith(page, [DUEL]);
  const before = await storedRecords(page);
  async function expectPreview(heading: string) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await button(page, 'Back').tap();
  }
  const hand = (type: 'drop' | 'paste', text: string) =>
    page.evaluate(
      ([kind, words]) => {
        const data = new DataTransfer();
        if (kind === 'drop') data.items.add(new File([words], 'level.txt'));
        else data.setData('text/plain', words);
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(kind === 'drop' ? new DragEvent(kind, init) : new ClipboardEvent(kind, init));
      },
      [type, text],
    );

  await hand('drop', openField('name: Dropped'));
  await expectPreview('Dropped');
  await hand('paste', `Try this! ${levelLink(openField('name: Pasted'))}`);
  await expectPreview('Pasted');

  await button(page, 'Import').tap();
  await pickFile(page, 'level.txt', `\ufeff${openField('NAME: Picked').replaceAll('\n', '\r\n')}`);
  await expectPreview('Picked');
  await pickFile(page, 'Old fort.txt', openField(''));
  await expectPreview('Old fort');
  await pickFile(page, 'old.tankreplay', readFileSync('tests/released/1.0.0/skirmish.tankreplay'));
  await expectPreview('Replay · Two Rivers');

  await pickFile(page, 'level.txt', openField('', { '4,6': '?' }));
  await expect(page.getByRole('alert')).toContainText('row 5, column 7');
  await pickFile(page, 'huge.txt', '.'.repeat(300_000));
  await expect(page.getByRole('alert')).toContainText('256 KB');
  await page.getByRole('textbox').fill(levelLink(DUEL).slice(0, -12));
  await button(page, 'Open').tap();
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(page.locator('.page-body').getByRole('alert')).toBeInViewport();
  await expectScreen(page, 'import');
  expect(await storedRecords(page)).toEqual(before);
});

test('where the clipboard cannot be read, Paste says to use the box', async ({ page }) => {
  await page.addInitScript(() => delete (Clipboard.prototype as any).readText);
  await page.goto('./#editor');
  for (const name of ['Import', 'Paste']) await button(page, name).tap();
  await expect(page.getByRole('alert')).toContainText('Paste into the box');
});
