import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from './support/test.ts';
import { PRECACHE_BUDGET, precacheBytes, precachedFiles } from './support/weight.ts';

test.use({ serviceWorkers: 'block', hasSound: false });

const read = (name: string) => readFileSync(join('dist/site', name), 'utf8');
const stat = (name: string) => statSync(join('dist/site', name));

test('the worker stores the whole game once, without the store pictures, within its budget', () => {
  const game = readdirSync('dist/site', { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => stat(name).isFile() && !/^screenshots\/|^sw\.js$|\.(gz|br)$/.test(name));

  expect(precachedFiles().sort()).toEqual(game.sort());
  expect(precachedFiles().at(-1), 'what shows that the copy is whole').toBe('manifest.webmanifest');
  expect(precacheBytes()).toBeLessThanOrEqual(PRECACHE_BUDGET);
});

test("the licences of the page's and the worker's libraries ship with the site", () => {
  const inWorker = [...read('sw.js').matchAll(/workbox:([a-z-]+):/g)].map(([, name]) => `workbox-${name}`);
  expect(inWorker).toContain('workbox-precaching');
  for (const library of ['preact', 'valibot', 'Rubik', ...inWorker]) {
    expect(read('licenses.txt')).toMatch(new RegExp(`^## .*${library}`, 'm'));
  }
});

test('the game shows before its typeface, which then has every letter of its languages', async ({ page }) => {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route('**/*.woff2', (route) => released.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByTestId('play')).toBeVisible();
  release();

  const missing = await page.evaluate(async (letters) => {
    await document.fonts.load('800 40px Rubik', letters);
    const ctx = document.createElement('canvas').getContext('2d')!;
    const widthOver = (fallback, letter) => ((ctx.font = `800 40px Rubik, ${fallback}`), ctx.measureText(letter).width);
    return [...letters].filter((letter) => widthOver('serif', letter) !== widthOver('monospace', letter));
  }, 'Az09×ąćęłńóśźżŁŻñ¿¡áíúüãõçâêôÃЖяЁёїєґ');
  expect(missing).toEqual([]);
});

test('a link unfurls with a picture, and the manifest’s screenshots are the size it says', async ({ page }) => {
  await page.goto('./');
  const sizeOf = (src) =>
    page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
  const { screenshots } = JSON.parse(read('manifest.webmanifest'));

  expect([...new Set(screenshots.map((screenshot) => screenshot.form_factor))]).toEqual(['narrow', 'wide']);
  for (const { src, sizes } of screenshots) expect(await sizeOf(src)).toBe(sizes);
  expect(await sizeOf(await page.locator('[property="og:image"]').getAttribute('content'))).toBe('1600x840');
});
