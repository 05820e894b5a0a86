import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { DUEL } from '../e2e/support/battle.ts';
import { bundle } from '../e2e/support/bundle.ts';
import { levelLink } from '../e2e/support/game.ts';
import { atStop, lateRun } from '../e2e/support/runs.ts';
import { startSite, type Site } from '../e2e/support/site.ts';
import { digestOfDailies } from '../modes/daily-digest.ts';
import { startCommand } from '../online/support/command.ts';
import { DAILY_MONTHS, REPLAYS } from '../released/files.ts';
import { RELEASED_DIGEST } from '../levels/map-digest.ts';
import type { Browser } from './browser.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { fightBattles, walkRun } from './runs.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };

const linkTo = (path: string) => `#replay=${readFileSync(path).toString('base64url')}`;

/** The title's buttons by test id, and the screens that they open. */
const MENUS = {
  stages: 'stages',
  expedition: 'expedition',
  daily: 'daily',
  garage: 'garage',
  online: 'friends',
};
const UNDER_MORE = { skirmish: 'skirmish', arena: 'arena', editor: 'workshop' };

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

const expectShown = (browser: Browser, testId: string) =>
  until(browser, `document.querySelector('[data-testid=${testId}]') !== null`).toBe(true);

async function press(browser: Browser, testId: string, nextScreen: string) {
  await expectShown(browser, testId);
  // A new screen holds off the rest of a double tap.
  await until(browser, `document.querySelector('.tap-cover') === null`).toBe(true);
  await browser.click(`[data-testid=${testId}]`);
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

/** With no direction held, only a dash moves the tank. */
async function dash(browser: Browser) {
  const { y: startY } = await browser.evaluate(PLAYER);
  await browser.key('down', 'k');
  await until(browser, `${PLAYER}?.y ?? Infinity`).toBeLessThan(startY);
  await browser.key('up', 'k');
}

/** Makes it the only saved battle. */
const storeBattle = (browser: Browser, battle: object) =>
  browser.evaluate(`new Promise((stored) => indexedDB.open('tank-battle').onsuccess = ({ target }) => {
    const writing = target.result.transaction('records', 'readwrite');
    writing.objectStore('records').delete('runs');
    writing.objectStore('records').put({ version: 1, data: [${JSON.stringify(battle)}], setAside: [] }, 'battles');
    writing.oncomplete = () => stored(true);
  })`);

async function expectTitle(browser: Browser) {
  await until(browser, SCREEN).toBe('title');
  await browser.evaluate(COLLECT_ERRORS);
}

let foughtInNode: ReturnType<typeof fightBattles> | undefined;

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
    for (const [button, screen] of Object.entries({ ...MENUS, ...UNDER_MORE })) {
      if (button in UNDER_MORE) await press(engine, 'more', 'title');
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
    await fireUntil(engine, `${BATTLE}.shotsFired > 0`);
    await dash(engine);
    expect(await engine.evaluate(COLOURS_ON_FIELD)).toBeGreaterThan(50);
    await photograph('expedition-battle');
    expect(await engine.evaluate('errors')).toEqual([]);
  });

  test(`${name} continues a battle that was left for another address`, async ({ engine, site }) => {
    await press(engine, 'play', 'battle');
    await playAMoment(engine);
    await until(engine, `${BATTLE}.tick`).toBeGreaterThan(130);
    await engine.open(`${site.url}?inspect&again`);
    await press(engine, 'continue', 'paused');
    expect(await engine.evaluate(`${BATTLE}.tick`)).toBeGreaterThanOrEqual(120);
  });

  test(`${name} plays a Daily, a Weekly, a team match, its own challenge and a room`, async ({ engine }, info) => {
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
      await playFrom('#weekly', 'weekly', () => press(engine, 'play', 'battle'));
      await playFrom('#arena', 'arena', async () => {
        await press(engine, 'teams', 'arena');
        await press(engine, 'play', 'battle');
        await expectShown(engine, 'bases');
      });

      await engine.open(new URL(levelLink(DUEL), server.url).href);
      await press(engine, 'play', 'battle');
      await fireUntil(engine, `${BATTLE}.enemiesLeft === 0`);
      await press(engine, 'share', 'share');
      await until(engine, coloursIn('[data-testid=result-picture] canvas')).toBeGreaterThan(50);
      const { hash } = new URL(await engine.evaluate(`document.querySelector('[data-testid=share-link]').value`));
      await playFrom(hash, 'challenge', async () => {
        await press(engine, 'play', 'battle');
        await expectShown(engine, 'score-gap');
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

  test(`${name} shows a run’s stops, its ending and what it leaves in the Garage`, async ({ engine, site }, info) => {
    // By a reload: WebKit keeps a page that is left, and with it the lock of any storage transaction under way.
    async function visit(hash: string, screen: string) {
      await engine.evaluate(`history.replaceState(null, '', '${site.url}?inspect${hash}')`);
      await engine.reload();
      await until(engine, SCREEN).toBe(screen);
      await engine.evaluate(COLLECT_ERRORS);
    }
    async function resume(battle: object) {
      await visit('', 'title');
      await storeBattle(engine, battle);
      await visit('#expedition', 'expedition');
      await press(engine, 'continue', 'result');
    }
    async function expectSound(testId: string) {
      await expectShown(engine, testId);
      await until(engine, `document.querySelector('.tap-cover') === null`).toBe(true);
      writeFileSync(info.outputPath(`${testId}.png`), await engine.screenshot());
      expect(await engine.evaluate('errors')).toEqual([]);
    }

    await expectTitle(engine);
    await resume(lateRun(1, 'won'));
    await expectSound('upgrade');
    await press(engine, 'upgrade', 'result');
    await expectSound('door');
    await resume(atStop('shop'));
    await expectSound('ware');
    await press(engine, 'build', 'result');
    await expectSound('sell');
    await resume(atStop('event'));
    await expectSound('bargain');

    await resume(lateRun(15, 'won'));
    await expectSound('build-name');
    await until(engine, coloursIn('dialog canvas')).toBeGreaterThan(50);
    await visit('#garage', 'garage');
    for (const tab of ['feats', 'collection', 'history']) {
      await press(engine, tab, 'garage');
      await expectSound(tab);
    }
    await press(engine, 'past-run', 'past-run');
    await press(engine, 'same-seed', 'seed');
    await expectSound('play');
  });

  test(`${name} fights and deals today’s runs as Node does`, async ({ engine }) => {
    const { checksums, seen } = (foughtInNode ??= fightBattles());
    const events = ['waveAnnounced', 'objectiveAdvanced', 'scrapTaken', 'dashed', 'upgradeFired'];
    const bossAttacks = ['bale', 'flood', 'quake', 'frost', 'barricade'];
    expect([...events, ...bossAttacks, ...TRAIT_NAMES].filter((wanted) => !seen.includes(wanted))).toEqual([]);

    await engine.evaluate(await bundle('tests/engines/runs.ts'));
    expect(await engine.evaluate('lab.fightBattles().checksums')).toEqual(checksums);
    for (const seed of [1, 5, 10]) expect(await engine.evaluate(`lab.walkRun(${seed})`)).toBe(walkRun(seed));
    await engine.evaluate(await bundle('tests/modes/daily-digest.ts'));
    expect(await engine.evaluate(`lab.digestOfDailies('2027-03', ${LATEST_EDITION})`)).toBe(
      await digestOfDailies('2027-03', LATEST_EDITION),
    );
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
