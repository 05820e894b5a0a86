// What a battle costs the main thread, against a bare canvas of the field's size under the same thumbs.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { STAGE_COUNT } from '../../src/levels/stages.ts';
import { battleOf, expectScreen, listenForSounds, screenOf } from '../e2e/support/battle.ts';
import { centreOf } from '../e2e/support/fingers.ts';
import { levelLink } from '../e2e/support/game.ts';
import { watchCpu } from './support/cpu.ts';
import { startPhone } from './support/phone.ts';
import { playByTouch, type Controls } from './support/player.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const MOST_SCRIPT_TIMES = 2.5;
const MOST_MAIN_THREAD_TIMES = 1.4;
const MOST_EXTRA_SLOW_FRAMES = 1;

const ROUNDS = 5;
const SECONDS = 10;
const SECONDS_BEFORE_PLAY = 2;
const SLOW_FRAME_MS = 25;
const SLOWDOWN = 4;

const FIRST_STAGE = './?inspect';
/** The last stage has the most enemies at once. */
const BUSIEST_STAGE = levelLink(readFileSync(`src/levels/stages/${STAGE_COUNT}.txt`, 'utf8'));

type Layout = Controls & { side: number };
type Measure<Result> = (page: Page, play: () => Promise<void>) => Promise<Result>;

const phone = await startPhone();

async function layoutOf(page: Page): Promise<Layout> {
  const { width: side } = (await page.getByTestId('field').boundingBox())!;
  return { side, stick: await centreOf(page.getByTestId('stick')), fire: await centreOf(page.getByTestId('fire')) };
}

async function startBattle(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.waitForTimeout(SECONDS_BEFORE_PLAY * 1000);
  await page.getByTestId('play').tap();
  await expectScreen(page, 'battle');
}

/** Measures a battle and then the bare canvas. They take turns, so that a busy spell weighs on both. */
async function compare<Result>(address: string, measure: Measure<Result>) {
  const { layout, game } = await phone.visit(async (page) => {
    const soundsStarted = await listenForSounds(page);
    await startBattle(page, address);
    const found = await layoutOf(page);
    const result = await measure(page, () => playByTouch(page, found, SECONDS));
    const fought = (await screenOf(page)) === 'battle' && (await battleOf(page)).shotsFired > 0;
    if (!fought || (await soundsStarted()) === 0) throw new Error('That was no battle with shots and sound');
    return { layout: found, game: result };
  });
  const bare = await phone.visit(async (page) => {
    await page.goto(`${pathToFileURL('tests/bench/support/bare-canvas.html')}?side=${layout.side}`);
    return measure(page, () => playByTouch(page, layout, SECONDS));
  });
  return { game, bare };
}

const cpuTime = async (page: Page, play: () => Promise<void>) => (await watchCpu(page))(play);

/** The percentage of frames that come late on a slowed CPU. */
async function slowFrames(page: Page, play: () => Promise<void>): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    requestAnimationFrame(function note(now) {
      times.push(now);
      requestAnimationFrame(note);
    });
    return times;
  });
  await play();
  const times = await frames.jsonValue();
  const gaps = times.slice(1).map((time, frame) => time - times[frame]!);
  return (100 * gaps.filter((gap) => gap > SLOW_FRAME_MS).length) / gaps.length;
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push({
    cpu: await compare(FIRST_STAGE, cpuTime),
    slow: await compare(BUSIEST_STAGE, slowFrames),
  });
}
await phone.stop();

console.table(
  rounds.map(({ cpu, slow }) => ({
    'script ms/s': rounded(cpu.game.script),
    'bare script': rounded(cpu.bare.script),
    'main thread ms/s': rounded(cpu.game.all),
    'bare main thread': rounded(cpu.bare.all),
    'slow frames %': rounded(slow.game),
    'bare slow frames': rounded(slow.bare),
  })),
);
const timesBare = (part: 'script' | 'all') => median(rounds.map(({ cpu }) => cpu.game[part] / cpu.bare[part]));
const extraSlowFrames = median(rounds.map(({ slow }) => slow.game - slow.bare));
report([
  atMost('Script time, times the bare canvas', timesBare('script'), MOST_SCRIPT_TIMES),
  atMost('Main-thread time, times the bare canvas', timesBare('all'), MOST_MAIN_THREAD_TIMES),
  atMost('Slow frames, points over the bare canvas', extraSlowFrames, MOST_EXTRA_SLOW_FRAMES),
]);
