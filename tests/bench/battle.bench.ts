// What a battle costs the main thread, against a bare canvas of the field's size under the same thumbs.
// BATTLE names one battle to measure, and ROUNDS how often.
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { STAGE_COUNT } from '../../src/levels/stages.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import type { Plan } from '../../src/modes/mode.ts';
import { planOf } from '../../src/modes/runs/battles.ts';
import { beginBattle, resume } from '../../src/play/local-match.ts';
import { battleOf, expectScreen, listenForSounds, screenOf } from '../e2e/support/battle.ts';
import { centreOf } from '../e2e/support/fingers.ts';
import { lateRun, storeBattle } from '../e2e/support/runs.ts';
import { BUSIEST } from '../game/builds.ts';
import { holding } from '../modes/play-run.ts';
import { watchCpu } from './support/cpu.ts';
import { startPhone } from './support/phone.ts';
import { playByTouch, type Controls } from './support/player.ts';
import { atMost, median, report, rounded } from './support/report.ts';

const MOST_SCRIPT_TIMES = 3.6;

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SECONDS = 10;
const SECONDS_BEFORE_PLAY = 2;
const SLOW_FRAME_MS = 25;
const SLOWDOWN = 4;

/** Opens the game, and leaves a battle running. */
type Start = (page: Page) => Promise<void>;

async function openTitle(page: Page): Promise<void> {
  await page.goto('./?inspect');
  await page.waitForTimeout(SECONDS_BEFORE_PLAY * 1000);
}

const firstStage: Start = async (page) => {
  await openTitle(page);
  await page.getByTestId('play').tap();
};

/** Continues a battle that a bot has played into its thick, with lives enough to outlast the measuring. */
function underWay(plan: Plan, seconds: number): Start {
  const setup = { ...plan.setup, seats: plan.setup.seats.map((seat) => ({ ...seat, lives: 9 })) };
  return async (page) => {
    const match = await resume(beginBattle({ ...plan, setup }));
    const bot = createBot(0, 'rookie', 1);
    while (match.state.tick < seconds * TICKS_PER_SECOND) match.tick([botInput(bot, match.state)]);
    await page.goto('./?inspect');
    await expectScreen(page, 'title');
    await storeBattle(page, match.save());
    await page.goto(plan.mode === 'campaign' ? './?inspect' : `./?inspect#${plan.mode}`);
    await page.getByTestId('continue').tap();
    await page.waitForTimeout(SECONDS_BEFORE_PLAY * 1000);
    await page.getByTestId('resume').tap();
  };
}

const lastBattle = holding(lateRun(15, null).data!, BUSIEST);
const BATTLES = [
  { name: 'Stage 1', start: firstStage, mostTimes: 1.2 },
  {
    name: 'The Iron King',
    start: underWay(await stagePlan(STAGE_COUNT, { difficulty: 'normal', partner: 'none', seed: 1 }), 10),
    mostTimes: 1.6,
    mostSlow: 1,
  },
  {
    name: 'Battle 15, busiest build',
    start: underWay(planOf('expedition', lastBattle), 3),
    mostTimes: 1.6,
    mostSlow: 2,
  },
];

type Layout = Controls & { side: number };
type Measure<Result> = (page: Page, play: () => Promise<void>) => Promise<Result>;

const phone = await startPhone();

async function layoutOf(page: Page): Promise<Layout> {
  const { width: side } = (await page.getByTestId('field').boundingBox())!;
  return { side, stick: await centreOf(page.getByTestId('stick')), fire: await centreOf(page.getByTestId('fire')) };
}

/** Measures a battle and then the bare canvas. They take turns, so that a busy spell weighs on both. */
async function compare<Result>(start: Start, measure: Measure<Result>) {
  const { layout, game } = await phone.visit(async (page) => {
    const soundsStarted = await listenForSounds(page);
    await start(page);
    await expectScreen(page, 'battle');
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

async function inRounds<Result>(start: Start, measure: Measure<Result>) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await compare(start, measure));
  return rounds;
}

const targets = [];
for (const { name, start, mostTimes, mostSlow } of BATTLES.filter((battle) =>
  battle.name.includes(process.env.BATTLE ?? ''),
)) {
  const cpu = await inRounds(start, cpuTime);
  const timesBare = (part: 'script' | 'all') => median(cpu.map(({ game, bare }) => game[part] / bare[part]));
  console.log(`${name}, in ms a second`);
  console.table(
    cpu.map(({ game, bare }) => ({
      script: rounded(game.script),
      'bare script': rounded(bare.script),
      'main thread': rounded(game.all),
      'bare main thread': rounded(bare.all),
    })),
  );
  targets.push(atMost(`${name}: main thread, times the bare canvas`, timesBare('all'), mostTimes));
  if (mostSlow === undefined) {
    targets.push(atMost(`${name}: script, times the bare canvas`, timesBare('script'), MOST_SCRIPT_TIMES));
  } else {
    const extra = median((await inRounds(start, slowFrames)).map(({ game, bare }) => game - bare));
    targets.push(atMost(`${name}: slow frames, points over the bare canvas`, extra, mostSlow));
  }
}
await phone.stop();
report(targets);
