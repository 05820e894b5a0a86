// How long a first visit takes on a slow connection, through the game's own server.
import { chromium } from '@playwright/test';
import { DUEL } from '../e2e/support/battle.ts';
import { challengeLink, releasedReplay } from '../e2e/support/challenges.ts';
import { PHONE } from '../e2e/support/devices.ts';
import { levelLink } from '../e2e/support/game.ts';
import { quickLaunch } from '../e2e/support/launch.ts';
import { createRoom } from '../e2e/support/rooms.ts';
import { startCommand } from '../online/support/command.ts';
import { atMost, median, report } from './support/report.ts';

const SLOW = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const FIRST_PAINT_SECONDS = 1;
const VISITS = 3;

/** Each way in, with the seconds that it may take to a battle. */
const ARRIVALS: [from: string, seconds: number, link: () => string | Promise<string>][] = [
  ['the title', 4, () => './'],
  ['a level link', 5, () => levelLink(DUEL)],
  ['a Daily link', 5, () => './#daily=2027-01-01'],
  ['a challenge link', 5, async () => challengeLink(await releasedReplay('skirmish'), 'Ann')],
  ['a room link', 6, roomInBattle],
];

const server = await startCommand();
const browser = await chromium.launch(quickLaunch);

async function roomInBattle() {
  const owner = await browser.newPage({ viewport: { width: 320, height: 480 }, serviceWorkers: 'block' });
  const link = await createRoom(owner, server.url);
  await owner.getByTestId('start-match').click();
  await owner.getByTestId('field').waitFor();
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

async function visit(link: string) {
  const page = await browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW);
  await page.addInitScript(playAtOnce);
  await page.goto(link.replace('?inspect', ''));
  await page.waitForFunction(() => performance.getEntriesByName('battle').length > 0);
  const figures = await page.evaluate(() => {
    const timeOf = (name: string) => performance.getEntriesByName(name)[0]!.startTime;
    const requests = performance.getEntriesByType('resource').filter(({ startTime }) => startTime < timeOf('battle'));
    return {
      paint: timeOf('first-contentful-paint') / 1000,
      battle: timeOf('battle') / 1000,
      requests: 1 + requests.length,
    };
  });
  await page.close();
  return figures;
}

const targets = [];
try {
  for (const [from, seconds, makeLink] of ARRIVALS) {
    const link = await makeLink();
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    while (visits.length < VISITS) visits.push(await visit(link));
    const usual = (figure: keyof (typeof visits)[0]) => median(visits.map((each) => each[figure]));
    targets.push(
      atMost(`Seconds to first paint from ${from}`, usual('paint'), FIRST_PAINT_SECONDS),
      atMost(`Seconds to a battle from ${from}, in ${usual('requests')} requests`, usual('battle'), seconds),
    );
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
report(targets);
