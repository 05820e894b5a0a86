import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { DUEL } from '../e2e/support/battle.ts';
import { bundle } from '../e2e/support/bundle.ts';
import { levelLink } from '../e2e/support/game.ts';
import { startSite, type Site } from '../e2e/support/site.ts';
import { startCommand } from '../online/support/command.ts';
import { DAILY_MONTHS, REPLAYS } from '../released/files.ts';
import { RELEASED_DIGEST } from '../levels/map-digest.ts';
import type { Browser } from './browser.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };

const linkTo = (path: string) => `#replay=${readFileSync(path).toString('base64url')}`;

/** The title's buttons by test id, and the screens that they open. */
const MENUS = {
  stages: 'stages',
  expedition: 'expedition',
  daily: 'daily',
  arena: 'arena',
  garage: 'garage',
  online: 'friends',
  editor: 'workshop',
};

const SCREEN = 'window.tankBattle?.inspect().screen';
const BATTLE = 'tankBattle.inspect().battle';
const PLAYER = `${BATTLE}.tanks.find((tank) => tank.side === 'player')`;
const coloursIn = (selector: string) => `(() => {
  const canvas = document.querySelector('${selector}');
  return new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
})()`;
const COLOURS_ON_FIELD = coloursIn('canvas[data-testid=field]');
const COLLECT_ERRORS = `void (window.errors = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach(
  (type) => addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.blockedURI)))))`;

const until = (browser: Browser, expression: string) =>
  expect.poll(() => browser.evaluate(expression), { message: expression, intervals: [50] });

async function press(browser: Browser, testId: string, nextScreen: string) {
  const selector = `[data-testid=${testId}]`;
  await until(browser, `document.querySelector('${selector}') !== null`).toBe(true);
  // A new screen holds off the rest of a double tap.
  await until(browser, `document.querySelector('.tap-cover') === null`).toBe(true);
  await browser.click(selector);
  await until(browser, SCREEN).toBe(nextScreen);
}

/** Drives up and fires. */
async function playAMoment(browser: Browser) {
  const { y: startY } = await browser.evaluate(PLAYER);
  await browser.key('down', 'w');
  await until(browser, `${PLAYER}?.y ?? Infinity`).toBeLessThan(startY);
  await browser.key('up', 'w');
  await fireUntil(browser, `${BATTLE}.shotsFired > 0`);
}

async function fireUntil(browser: Browser, condition: string) {
  await browser.key('down', 'j');
  await until(browser, condition).toBe(true);
  await browser.key('up', 'j');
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
    await playAMoment(engine);
    await press(engine, 'pause', 'paused');
    expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
    const paused = await engine.evaluate(BATTLE);
    expect(await engine.evaluate('errors')).toEqual([]);

    await site.stop();
    await engine.reload();
    await expectTitle(engine);
    for (const [button, screen] of Object.entries(MENUS)) {
      await press(engine, button, screen);
      await photograph(screen);
      await press(engine, 'back', 'title');
    }
    await press(engine, 'continue', 'paused');
    expect(await engine.evaluate(BATTLE)).toEqual(paused);
    await press(engine, 'resume', 'battle');
    await until(engine, `${BATTLE}.tick`).toBeGreaterThan(paused.tick + 30);
    await photograph('battle');
    expect(await engine.evaluate('errors')).toEqual([]);

    await engine.reload();
    await expectTitle(engine);
    await press(engine, 'expedition', 'expedition');
    await press(engine, 'play', 'battle');
    await playAMoment(engine);
    expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
    await photograph('expedition-battle');
    expect(await engine.evaluate('errors')).toEqual([]);
  });

  test(`${name} plays a Daily, a team match, its own challenge and a room`, async ({ engine }, info) => {
    const server = await startCommand();
    let visits = 0;
    /** Loads the page afresh, and expects a field that is drawn and no error once `play` is done. */
    async function playFrom(hash: string, screen: string, play: () => Promise<unknown>) {
      await engine.open(`${server.url}?inspect&${++visits}${hash}`);
      await until(engine, SCREEN).toBe(screen);
      await engine.evaluate(COLLECT_ERRORS);
      await play();
      await fireUntil(engine, `${BATTLE}.shotsFired > 0`);
      expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
      writeFileSync(info.outputPath(`${screen}.png`), await engine.screenshot());
      expect(await engine.evaluate('errors')).toEqual([]);
    }

    try {
      await playFrom('#daily=2026-03-09', 'daily', () => press(engine, 'play', 'battle'));
      await playFrom('#arena', 'arena', async () => {
        await press(engine, 'teams', 'arena');
        await press(engine, 'play', 'battle');
        await until(engine, `document.querySelector('[data-testid=bases]') !== null`).toBe(true);
      });

      await engine.open(new URL(levelLink(DUEL), server.url).href);
      await press(engine, 'play', 'battle');
      await fireUntil(engine, `${BATTLE}.enemiesLeft === 0`);
      await press(engine, 'share', 'share');
      await until(engine, coloursIn('[data-testid=result-picture] canvas')).toBeGreaterThan(50);
      const { hash } = new URL(await engine.evaluate(`document.querySelector('[data-testid=share-link]').value`));
      await playFrom(hash, 'challenge', async () => {
        await press(engine, 'play', 'battle');
        await until(engine, `document.querySelector('[data-testid=score-gap]') !== null`).toBe(true);
      });

      // In a room, a shot is counted only once the server has confirmed it.
      await playFrom('#friends', 'friends', async () => {
        await press(engine, 'create-room', 'room');
        await press(engine, 'start-match', 'battle');
      });
    } finally {
      await server.stop();
    }
    expect(server.errors()).toBe('');
  });

  test(`${name} ends every released replay on its recorded checksum`, async ({ engine, site }, info) => {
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

    await engine.open(`${site.url}?inspect&boss${linkTo('tests/released/2.0.0/boss-king.tankreplay')}`);
    await engine.evaluate(COLLECT_ERRORS);
    await press(engine, 'watch', 'replay');
    await until(engine, `${BATTLE}?.tanks.some((tank) => tank.kind === 'king' && ${BATTLE}.tick > 180)`).toBe(true);
    expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
    writeFileSync(info.outputPath('boss.png'), await engine.screenshot());
    expect(await engine.evaluate('errors')).toEqual([]);
  });

  test(`${name} generates the released maps and Dailies`, async ({ engine }) => {
    await engine.evaluate(await bundle('tests/levels/map-digest.ts'));
    expect(await engine.evaluate('lab.digestOfMaps()')).toBe(RELEASED_DIGEST);
    await engine.evaluate(await bundle('tests/modes/daily-digest.ts'));
    for (const [month, digest, edition] of DAILY_MONTHS) {
      expect(await engine.evaluate(`lab.digestOfDailies('${month}', ${edition})`), month).toBe(digest);
    }
  });
}
