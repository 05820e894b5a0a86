import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { bundle } from '../e2e/support/bundle.ts';
import { startSite, type Site } from '../e2e/support/site.ts';
import { REPLAYS } from '../released/files.ts';
import { RELEASED_DIGEST } from '../levels/map-digest.ts';
import type { Browser } from './browser.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };

const linkTo = (path: string) => `#replay=${readFileSync(path).toString('base64url')}`;

const SCREEN = 'window.tankBattle?.inspect().screen';
const BATTLE = 'tankBattle.inspect().battle';
const PLAYER = `${BATTLE}.tanks.find((tank) => tank.side === 'player')`;
const COLOURS_ON_FIELD = `(() => {
  const canvas = document.querySelector('canvas[data-testid=field]');
  return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
})()`;
const COLLECT_ERRORS = `void (window.errors = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach(
  (type) => addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.blockedURI)))))`;

const until = (browser: Browser, expression: string) =>
  expect.poll(() => browser.evaluate(expression), { message: expression, intervals: [50] });

async function press(browser: Browser, testId: string, nextScreen: string) {
  const selector = `[data-testid=${testId}]`;
  await until(browser, `document.querySelector('${selector}') !== null`).toBe(true);
  await browser.click(selector);
  await until(browser, SCREEN).toBe(nextScreen);
}

async function expectTitle(browser: Browser) {
  await until(browser, SCREEN).toBe('title');
  await browser.evaluate(COLLECT_ERRORS);
}

for (const [name, start] of Object.entries(ENGINES)) {
  const test = base.extend<{ site: Site; engine: Browser }>({
    site: async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    engine: async ({ site }, use) => {
      const browser = await start();
      await browser.open(`${site.url}?inspect`);
      await use(browser);
      await browser.close();
    },
  });

  test(`${name} starts, plays, and continues after a reload with the server gone`, async ({ engine, site }, info) => {
    const photograph = async (screen: string) =>
      writeFileSync(info.outputPath(`${screen}.png`), await engine.screenshot());
    console.log(engine.version);
    await expectTitle(engine);
    await until(engine, `navigator.serviceWorker.controller?.state`).toBe('activated');
    await until(engine, 'document.body.innerText').toContain('Ready to play offline');
    expect(await engine.evaluate('document.body.innerText')).not.toContain('JavaScript');
    await photograph('title');

    await press(engine, 'play', 'battle');
    const { y: startY } = await engine.evaluate(PLAYER);
    await engine.key('down', 'w');
    await until(engine, `${PLAYER}?.y ?? Infinity`).toBeLessThan(startY);
    await engine.key('up', 'w');
    await engine.key('down', 'j');
    await until(engine, `${BATTLE}.shotsFired`).toBeGreaterThan(0);
    await engine.key('up', 'j');
    await press(engine, 'pause', 'paused');
    expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
    const paused = await engine.evaluate(BATTLE);
    expect(await engine.evaluate('errors')).toEqual([]);

    await site.stop();
    await engine.reload();
    await expectTitle(engine);
    for (const screen of ['stages', 'arena', 'editor']) {
      await press(engine, screen, screen === 'editor' ? 'workshop' : screen);
      await photograph(screen);
      await press(engine, 'back', 'title');
    }
    await press(engine, 'continue', 'paused');
    expect(await engine.evaluate(BATTLE)).toEqual(paused);
    await press(engine, 'resume', 'battle');
    await until(engine, `${BATTLE}.tick`).toBeGreaterThan(paused.tick + 30);
    await photograph('battle');
    expect(await engine.evaluate('errors')).toEqual([]);
  });

  test(`${name} ends every released replay on its recorded checksum`, async ({ engine, site }) => {
    await expectTitle(engine);
    await engine.evaluate(await bundle('tests/engines/page.ts'));
    for (const file of REPLAYS) {
      const link = linkTo(file);
      const { rerun, recorded } = await engine.evaluate(`lab.checksumsOf('${link}')`);
      expect(rerun, file).toBe(recorded);
    }

    // The game as built shows a replay only once it has rerun it to the recorded checksum.
    await engine.open(`${site.url}?inspect&watch${linkTo('tests/released/1.0.0/arena.tankreplay')}`);
    await press(engine, 'watch', 'replay');
    await until(engine, `${BATTLE}?.tick ?? 0`).toBeGreaterThan(0);
  });

  test(`${name} generates the released maps`, async ({ engine }) => {
    await engine.evaluate(await bundle('tests/levels/map-digest.ts'));
    expect(await engine.evaluate('lab.digestOfMaps()')).toBe(RELEASED_DIGEST);
  });
}
