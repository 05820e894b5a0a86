// How long a first visit takes on a slow connection, through the game's own server.
// FROM is a pattern that picks ways in, ROUNDS how often each is measured, and REQUESTS=1 lists what a visit fetched.
import { readdirSync, statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { startExpedition } from '../../src/modes/expedition/expedition.ts';
import { writeSeed } from '../../src/modes/expedition/seed-link.ts';
import { encodeReplayLink } from '../../src/replay/encoding.ts';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../src/text/languages.ts';
import { DUEL } from '../e2e/support/battle.ts';
import { challengeLink, releasedReplay } from '../e2e/support/challenges.ts';
import { PHONE } from '../e2e/support/devices.ts';
import { levelLink } from '../e2e/support/game.ts';
import { quickLaunch } from '../e2e/support/launch.ts';
import { createRoom } from '../e2e/support/rooms.ts';
import { startCommand } from '../online/support/command.ts';
import { atMost, median, report, roundsOr } from './support/report.ts';

const SLOW = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const FIRST_PAINT_SECONDS = 1;
const VISITS = roundsOr(3);

/** Each way in, with the seconds that it may take to a battle. */
const ARRIVALS: [from: string, seconds: number, link: () => string | Promise<string>][] = [
  ['the title', 4, () => './'],
  ['a level link', 5, () => levelLink(DUEL)],
  ['a Daily link', 5, () => './#daily=2027-01-02'],
  ['a Weekly link', 5, () => './#weekly=2027-01-04'],
  ['a seed link', 5, () => `./#seed=${writeSeed(startExpedition({ seed: 1, rank: 1, crews: [{}] }))}`],
  ['a challenge link', 5, async () => challengeLink(await releasedReplay('skirmish'), 'Ann')],
  ['a replay link', 5, async () => `./${await encodeReplayLink(await releasedReplay('skirmish'))}`],
  ['a room link', 6, roomInBattle],
];

const weightOf = (language: Language) =>
  readdirSync('dist/site/assets')
    .filter((file) => file.startsWith(`${language}-`) && file.endsWith('.br'))
    .reduce((bytes, file) => bytes + statSync(`dist/site/assets/${file}`).size, 0);

const HEAVIEST = LANGUAGE_CODES.toSorted((a, b) => weightOf(b) - weightOf(a))[0]!;

const server = await startCommand();
const browser = await chromium.launch(quickLaunch);

async function roomInBattle() {
  const owner = await browser.newPage({ viewport: { width: 320, height: 480 }, serviceWorkers: 'block' });
  const link = await createRoom(owner, server.url);
  await owner.getByTestId('start-match').click();
  await owner.getByTestId('field').waitFor();
  // The room fights on, and this page takes no more CPU for drawing it.
  await owner.evaluate(() => void (window.requestAnimationFrame = () => 0));
  return link;
}

/** Runs in the page: presses Play the moment it shows, and marks when the field does. */
function playAtOnce() {
  const find = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
  let pressed: HTMLElement | null = null;
  new MutationObserver((_, observer) => {
    if (find('play') !== pressed) (pressed = find('play'))?.click();
    if (!find('field')) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('battle'));
  }).observe(document, { childList: true, subtree: true });
}

async function visit(link: string, language: Language) {
  const page = await browser.newPage({
    ...PHONE,
    locale: LANGUAGES[language].tag,
    baseURL: server.url,
    serviceWorkers: 'block',
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW);
  await page.addInitScript(playAtOnce);
  await page.goto(link.replace('?inspect', ''));
  await page.waitForFunction(() => performance.getEntriesByName('battle').length > 0);
  const figures = await page.evaluate(() => {
    const timeOf = (name: string) => performance.getEntriesByName(name)[0]!.startTime;
    const requests = (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ transferSize, startTime }) => transferSize && startTime < timeOf('battle'))
      .map(({ name, transferSize, startTime, responseEnd }) => ({
        file: new URL(name).pathname,
        bytes: transferSize,
        asked: Math.round(startTime),
        arrived: Math.round(responseEnd),
      }));
    return { paint: timeOf('first-contentful-paint') / 1000, battle: timeOf('battle') / 1000, requests };
  });
  await page.close();
  if (process.env.REQUESTS) console.table(figures.requests);
  return { ...figures, bytes: figures.requests.reduce((sum, { bytes }) => sum + bytes, 0) };
}

const targets = [];
const paints = [];
try {
  for (const [from, seconds, makeLink] of ARRIVALS.filter(([name]) => name.match(process.env.FROM ?? ''))) {
    const link = await makeLink();
    for (const language of new Set(['en', HEAVIEST] as const)) {
      const visits: Awaited<ReturnType<typeof visit>>[] = [];
      while (visits.length < VISITS) visits.push(await visit(link, language));
      const usual = (figure: 'paint' | 'battle' | 'bytes') => median(visits.map((each) => each[figure]));
      const measure = `Seconds to a battle from ${from} (${language}, ${Math.round(usual('bytes') / 1000)} KB)`;
      targets.push(atMost(measure, usual('battle'), seconds));
      paints.push(usual('paint'));
    }
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
report([atMost('Seconds to first paint, slowest way in', Math.max(...paints), FIRST_PAINT_SECONDS), ...targets]);
