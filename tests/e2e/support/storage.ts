import type { Page } from '@playwright/test';

/** The data of a stored record, if there is one. The game must have been opened. */
export const readRecord = (page: Page, key: string) =>
  page.evaluate(async (name) => {
    const done = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tank-battle'));
    return (await done(database.transaction('records').objectStore('records').get(name)))?.data;
  }, key);
