import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../../src/game/units.ts';
import { listenForSounds, pressPlay, runTicks, until } from './battle.ts';

export const PRECACHE_BUDGET = 3_000_000;

const read = (name: string) => readFileSync(join('dist/site', name));

export const precachedFiles = () => [...`${read('sw.js')}`.matchAll(/\burl:"([^"]+)"/g)].map(([, name]) => name!);

export const precacheBytes = () => precachedFiles().reduce((bytes, name) => bytes + read(name).length, 0);

/**
 * What a first visit fetches until 4 s into its battle.
 * This player lingers until the title's music plays, which costs the most. Block the worker first.
 */
export async function filesOfFirstBattle(page: Page): Promise<string[]> {
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));
  const soundsStarted = await listenForSounds(page);
  // The title's demonstration is for players who do not start, and on a busy machine this one could seem so.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?inspect');
  await page.getByRole('heading').tap();
  await until(soundsStarted).toBeGreaterThan(0);
  await pressPlay(page);
  await runTicks(page, 4 * TICKS_PER_SECOND);

  const site = new URL('.', page.url()).pathname;
  return addresses.map((address) => new URL(address).pathname.slice(site.length));
}
