// Whether a long sitting leaks: the campaign is won stage after stage in one page.
import type { CDPSession, Page } from '@playwright/test';
import { carriedFrom, freshStageSetup, withCarried } from '../../src/modes/campaign.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { playKeys, rehearse, takeOverFrames } from '../e2e/support/autoplay.ts';
import { battleOf, expectScreen, until } from '../e2e/support/battle.ts';
import { startPhone } from './support/phone.ts';
import { atMost, report } from './support/report.ts';

const EARLY_STAGE = 2;
const LATE_STAGE = 20;
const MOST_GROWTH = 1_000_000;
const SETTLED_BYTES = 2000;

async function rehearseCampaign() {
  const first = await loadStage(1);
  const wins = [rehearse((seed) => freshStageSetup(first, 1, 'normal', seed, 'none'))];
  while (wins.length < LATE_STAGE) {
    const level = await loadStage(wins.length + 1);
    const carried = carriedFrom(wins.at(-1)!.state);
    wins.push(
      rehearse((seed) => withCarried(freshStageSetup(level, wins.length + 1, 'normal', seed, 'none'), carried)),
    );
  }
  return wins;
}

/** The JavaScript heap's bytes. A snapshot also lists the browser's own objects, as `native`. */
async function heapOf(devtools: CDPSession) {
  const chunks: string[] = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const heap = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[typeAt][nodes[node + typeAt]];
    if (type !== 'native') heap[type === 'code' ? 'code' : 'data'] += nodes[node + sizeAt];
  }
  return heap;
}

/** Waits until garbage is collected, and the tally's music, which is rendered in the background, is done. */
async function settledHeap(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let [earlier, latest] = [Infinity, 0];
  while (Math.abs(latest - earlier) > SETTLED_BYTES) {
    await page.waitForTimeout(1000);
    await devtools.send('HeapProfiler.collectGarbage');
    [earlier, latest] = [latest, (await devtools.send('Runtime.getHeapUsage')).usedSize];
  }
  return heapOf(devtools);
}

async function heapsAfterStages(page: Page) {
  const wins = await rehearseCampaign();
  const heaps = [];
  await takeOverFrames(page, wins[0]!.seed);
  await page.goto('./?inspect');
  for (const [index, { keys }] of wins.entries()) {
    await page.getByTestId(index === 0 ? 'play' : 'next').dispatchEvent('click');
    await expectScreen(page, 'battle');
    await until(async () => (await battleOf(page)).tick).toBe(0);
    // The next stage takes its seed as this one is won.
    await page.evaluate(
      (seed) => void (crypto.getRandomValues = (array: any) => array.fill(seed)),
      wins[index + 1]?.seed ?? 0,
    );
    await playKeys(page, keys);
    await page.getByTestId('next').waitFor({ state: 'attached' });
    if ([EARLY_STAGE, LATE_STAGE].includes(index + 1)) heaps.push(await settledHeap(page));
  }
  return heaps;
}

const phone = await startPhone();
const [early, late] = await phone.visit(heapsAfterStages, { deviceScaleFactor: 1 });
await phone.stop();

console.table({ [`After ${EARLY_STAGE} stages`]: early, [`After ${LATE_STAGE} stages`]: late });
const measure = `Heap growth in bytes from stage ${EARLY_STAGE} to ${LATE_STAGE}, compiled code aside`;
report([atMost(measure, late!.data - early!.data, MOST_GROWTH)]);
