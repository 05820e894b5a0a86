import { expect, type Page } from '@playwright/test';
import { inspect, levelLink } from './game.ts';

/** Level text for a standard field of open ground. `marks` puts text at a `row,column`. */
export function openField(header: string, marks: Record<string, string> = {}): string {
  const rows = Array.from({ length: 26 }, () => Array(26).fill('.'));
  for (const [place, text] of Object.entries(marks)) {
    const [row, column] = place.split(',').map(Number);
    rows[row!]!.splice(column!, text.length, ...text);
  }
  return `${header}\n\n${rows.map((row) => row.join('')).join('\n')}\n`;
}

/** No enemies, and a start in the middle. */
export const PRACTICE = openField('enemies: none', { '12,12': '1' });

/** One enemy, in a steel pen that opens towards the first player's start. */
export const DUEL = openField('name: Duel\nenemies: 1 basic\nlives: 9', {
  '0,7': '@E.@',
  '1,7': '@..@',
  '2,8': '~~',
  '9,8': '1',
});

/** One enemy, walled in above the base. */
export const SIEGE = openField('enemies: 1 power', {
  '20,11': '@@@@',
  '21,11': '@E.@',
  '22,11': '@..@',
  '23,11': '@..@',
});

export const screenOf = async (page: Page) => (await inspect(page)).screen;
export const battleOf = async (page: Page) => (await inspect(page)).battle!;
export const playersOf = async (page: Page) => (await battleOf(page)).tanks.filter((tank) => tank.side === 'player');
export const playerOf = async (page: Page) => (await playersOf(page))[0]!;

const QUICKLY = { intervals: [30] };

export const until = <T>(read: () => Promise<T>) => expect.poll(read, QUICKLY);
export const expectScreen = (page: Page, name: string) => until(() => screenOf(page)).toBe(name);

/** Waits until the battle has run this many more ticks. */
export async function runTicks(page: Page, ticks: number): Promise<void> {
  const { tick } = await battleOf(page);
  await page.waitForFunction((wanted) => (window as any).tankBattle.inspect().battle.tick >= wanted, tick + ticks);
}

/** Presses Play and waits until the player's tank has appeared and can drive. */
export async function pressPlay(page: Page): Promise<void> {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await page.getByTestId('play')[touch ? 'tap' : 'click']();
  await expectScreen(page, 'battle');
  await runTicks(page, 38);
}

export async function playLevel(page: Page, text: string): Promise<void> {
  await page.goto(levelLink(text));
  await expectScreen(page, 'preview');
  await pressPlay(page);
}

/** Passes if the first player neither drives nor fires while the battle runs on. */
export async function expectAtRest(page: Page): Promise<void> {
  const doing = async () => [await playerOf(page), (await battleOf(page)).shotsFired];
  await runTicks(page, 8);
  const before = await doing();
  await runTicks(page, 15);
  expect(await doing()).toEqual(before);
}

/** Headless Chromium never hides a page, so this tells the page that it is hidden or shown. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

/** Call before the page loads. Returns what counts the sounds that have started. */
export async function listenForSounds(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      Object.assign(window, { sounds: ((window as any).sounds ?? 0) + 1, speaker: this.context });
      start.apply(this, when);
    };
  });
  return () => page.evaluate(() => (window as any).sounds ?? 0);
}

export async function expectOfflineReady(page: Page): Promise<void> {
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
}

/** Shows a paused battle without its menu. */
export const liftPause = (page: Page) =>
  page.evaluate(() => {
    document.querySelector('.battle-layout')!.removeAttribute('inert');
    document.querySelector<HTMLElement>('.veil')?.style.setProperty('display', 'none');
  });
