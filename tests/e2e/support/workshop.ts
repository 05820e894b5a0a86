import { inflateRawSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { expectScreen } from './battle.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Opens the editor on an empty field. Returns what finds the middle of a cell on screen. */
export async function openBlankLevel(page: Page) {
  await page.goto('./?inspect#editor');
  await button(page, /New level|新建关卡/).click();
  await button(page, /Empty field|空白战场/).click();
  await page.getByTestId('map').waitFor();
  await expect(page.locator('.tap-cover')).toHaveCount(0);
  const { x, y, width } = (await page.getByTestId('map').boundingBox())!;
  return (column: number, row: number) => ({ x: x + ((column + 0.5) * width) / 26, y: y + ((row + 0.5) * width) / 26 });
}

/** Presses Share, or the button named, takes the link, and comes back. */
export async function sharedLink(page: Page, name = 'Share'): Promise<string> {
  await button(page, name).click();
  await expectScreen(page, 'share');
  const link = await page.getByTestId('share-link').inputValue();
  await button(page, 'Back').click();
  return link;
}

export const textIn = (link: string) => inflateRawSync(Buffer.from(link.split('#level=')[1]!, 'base64url')).toString();

/** The rows of the map that is in the editor, as a friend would get them. */
export const rowsDrawn = async (page: Page) =>
  textIn(await sharedLink(page))
    .split('\n\n')[1]!
    .split('\n');

export const withInspection = (link: string) => link.replace('#', '?inspect#');

/** Every stored record, by key. Any in `records` are written first. */
export function storedRecords(page: Page, records: Record<string, unknown> = {}): Promise<Record<string, any>> {
  return page.evaluate(async (written) => {
    const answer = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('tank-battle'));
    const table = database.transaction('records', 'readwrite').objectStore('records');
    for (const [key, data] of Object.entries(written)) table.put({ version: 1, data, setAside: [] }, key);
    const [keys, values] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
    await new Promise((resolve) => (table.transaction.oncomplete = resolve));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index].data]));
  }, records);
}

export async function pickFile(page: Page, name: string, content: Buffer | string): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}
