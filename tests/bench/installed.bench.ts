// How long an installed copy takes to its title, offline and on a slow CPU, against release 2.1.0.
// OLD_SITE names that release's `dist/site` folder, and ROUNDS how often each is opened.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expectOfflineReady } from '../e2e/support/battle.ts';
import { PHONE } from '../e2e/support/devices.ts';
import { quickLaunch } from '../e2e/support/launch.ts';
import { startSite } from '../e2e/support/site.ts';
import { atMost, median, report, roundsOr } from './support/report.ts';

const MOST_TIMES = 1.2;
const SLOWDOWN = 4;
/** The browser keeps a script's compiled code only once it has run a few times. */
const WARM_UPS = 2;
/** One opening is short, and varies more than a round of another benchmark. */
const OPENINGS = 3 * roundsOr(5);

const { OLD_SITE } = process.env;
if (!OLD_SITE) throw new Error('Set OLD_SITE to the dist/site folder of a built 2.1.0.');

const profile = mkdtempSync(join(tmpdir(), 'tank-battle-'));
const browser = await chromium.launchPersistentContext(profile, { ...quickLaunch, ...PHONE });

/** Runs in the page: marks the end of the first frame that shows Play. */
function markTitle() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-testid=play]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('title')));
  }).observe(document, { childList: true, subtree: true });
}

/** Returns the address, at which no server answers any more. */
async function install(folder: string): Promise<string> {
  const site = await startSite(folder);
  const page = await browser.newPage();
  await page.goto(site.url);
  await expectOfflineReady(page);
  await page.close();
  await site.stop();
  return site.url;
}

async function millisecondsToTitle(url: string): Promise<number> {
  const page = await browser.newPage();
  const devtools = await browser.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(markTitle);
  await page.goto(url);
  const mark = await page.waitForFunction(() => performance.getEntriesByName('title')[0]?.startTime, null, {
    polling: 500,
  });
  const milliseconds = Math.round((await mark.jsonValue())!);
  await page.close();
  return milliseconds;
}

const openings = [];
try {
  const [now, old] = [await install('dist/site'), await install(OLD_SITE)];
  console.log(`Milliseconds to the title. The first ${WARM_UPS} do not count.`);
  while (openings.length < WARM_UPS + OPENINGS) {
    openings.push({ now: await millisecondsToTitle(now), '2.1.0': await millisecondsToTitle(old) });
    console.log(openings.at(-1));
  }
} finally {
  await browser.close();
  rmSync(profile, { recursive: true });
}

const times = median(openings.slice(WARM_UPS).map((opening) => opening.now / opening['2.1.0']));
report([atMost('Installed and offline, to the title: times 2.1.0', times, MOST_TIMES)]);
