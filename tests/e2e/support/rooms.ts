import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { startCommand, startProgram, type Command } from '../../online/support/command.ts';
import { expect, test as base } from './test.ts';

export const test = base.extend<{ rooms: Command }>({
  /** The real command, serving the game and its rooms. */
  rooms: async ({}, use) => {
    const command = await startCommand();
    await use(command);
    await command.stop();
    expect(command.errors(), 'errors of the server').toBe('');
  },
});

/** The command, whose Expeditions open with these levels in turn. */
export async function startQuickRuns(...levels: string[]) {
  const outDir = `dist/quick-runs-${test.info().parallelIndex}`;
  await build({
    mode: 'command',
    logLevel: 'warn',
    define: { FIRST_BATTLES: JSON.stringify(levels) },
    build: { ssr: 'tests/e2e/support/quick-run-command.ts', outDir },
  });
  return startProgram(resolve(outDir, 'quick-run-command.js'));
}

/** Creates a room from the title, and returns its link. */
export async function createRoom(page: Page, url: string): Promise<string> {
  await page.goto(`${url}?inspect`);
  await page.getByTestId('online').click();
  await page.getByTestId('create-room').click();
  return (await page.getByTestId('room-link').getAttribute('href'))!;
}

/** Puts a level among the player's own, in a page that has the game open. */
export function storeOwnLevel(page: Page, text: string): Promise<unknown> {
  return page.evaluate(
    (text) =>
      new Promise((stored) => {
        indexedDB.open('tank-battle').onsuccess = ({ target }: any) => {
          const record = { version: 1, data: [{ id: 'own', text, updatedAt: 1 }], setAside: [] };
          const transaction = target.result.transaction('records', 'readwrite');
          transaction.objectStore('records').put(record, 'levels');
          transaction.oncomplete = () => stored(null);
        };
      }),
    text,
  );
}
