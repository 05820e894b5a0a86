import type { Page } from '@playwright/test';

/** The data of a stored record, if there is one. The game must have been opened. */
export const readRecord = (page: Page, key: string) =>
  page.evaluate(async (name) => {
    const done = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tank-battle'));
    return (await done(database.transaction('records').objectStore('records').get(name)))?.data;
  }, key);

/** Overwrites a record of a game that has been opened. */
export async function putRecord(page: Page, key: string, data: unknown): Promise<void> {
  await page.evaluate(
    async (record) => {
      const opening = indexedDB.open('tank-battle');
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction('records', 'readwrite');
      writing.objectStore('records').put({ version: 1, data: JSON.parse(record.json), setAside: [] }, record.key);
      await new Promise((written) => (writing.oncomplete = written));
    },
    // Playwright is slow to pass a large object.
    { key, json: JSON.stringify(data) },
  );
}

/** The same, and leaves the page blank. */
export async function writeRecord(page: Page, key: string, data: unknown): Promise<void> {
  await putRecord(page, key, data);
  await page.goto('about:blank');
}
