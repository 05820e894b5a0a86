// What a battle costs the main thread, against a bare canvas of the field's size under the same thumbs.
// BATTLE is a pattern that picks battles by name, and ROUNDS how often each is measured.
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { hasDash } from '../../src/game/movement/dash-spec.ts';
import { MAX_WAVE_ENEMIES } from '../../src/game/setup.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { STAGE_COUNT } from '../../src/levels/stages.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import { defencePlan } from '../../src/modes/defence.ts';
import type { Plan } from '../../src/modes/mode.ts';
import { beginBattle, resume } from '../../src/play/local-match.ts';
import { battleOf, expectScreen, listenForSounds, screenOf } from '../e2e/support/battle.ts';
import { centreOf } from '../e2e/support/fingers.ts';
import { lateRun, storeBattle } from '../e2e/support/runs.ts';
import { holding } from '../modes/play-run.ts';
import { busiestBattle } from './support/busiest-battle.ts';
import { watchCpu } from './support/cpu.ts';
import { startPhone } from './support/phone.ts';
import { playByTouch, type Controls } from './support/player.ts';
import { atMost, between, median, report, rounded, roundsOr } from './support/report.ts';
import { countSprites } from './support/sprites.ts';

const ROUNDS = roundsOr(5);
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
    // Until a player has dashed once, a lesson makes the button pulse.
    if (hasDash(match.state)) await page.getByTestId('dash').tap();
  };
}

function busiestPlan(): Plan {
  const setup = busiestBattle();
  const run = holding(lateRun(setup.run!.battle, null).data!, setup.seats[0]!.upgrades!);
  return { ...defencePlan('expedition', setup), data: run };
}

interface Battle {
  name: string;
  start: Start;
  /** With this many enemies, the bare canvas is given the battle's sprites. Otherwise it has 16 of a tank's size. */
  crowd?: number;
  mostTimes: number;
  mostSlow?: number;
}

const BATTLES: Battle[] = [
  { name: 'Stage 1', start: firstStage, mostTimes: 1.3 },
  {
    name: 'The Iron King',
    start: underWay(await stagePlan(STAGE_COUNT, { difficulty: 'normal', partner: 'none', seed: 1 }), 10),
    mostTimes: 1.6,
    mostSlow: 1,
  },
  { name: 'The busiest battle', start: underWay(busiestPlan(), 6), crowd: 30, mostTimes: 1.5, mostSlow: 2 },
];

type Measure<Result> = (page: Page, play: () => Promise<void>) => Promise<Result>;

const phone = await startPhone();

function inGame<Result>(start: Start, measure: Measure<Result>) {
  return phone.visit(async (page) => {
    const soundsStarted = await listenForSounds(page);
    await start(page);
    await expectScreen(page, 'battle');
    const { width, height } = (await page.getByTestId('field').boundingBox())!;
    const stick = await centreOf(page.getByTestId('stick'));
    const controls: Controls = { stick, fire: await centreOf(page.getByTestId('fire')) };
    const result = await measure(page, () => playByTouch(page, controls, SECONDS));
    const fought = (await screenOf(page)) === 'battle' && (await battleOf(page)).shotsFired > 0;
    if (!fought || (await soundsStarted()) === 0) throw new Error('That was no battle with shots and sound');
    return { field: { width, height }, controls, result };
  });
}

/** Measures a battle and then the bare canvas. They take turns, so that a busy spell weighs on both. */
async function inRounds<Result>(start: Start, sprites: object, measure: Measure<Result>) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const { field, controls, result: game } = await inGame(start, measure);
    const query = new URLSearchParams(
      Object.entries({ ...field, ...sprites }).map(([key, value]) => [key, `${value}`]),
    );
    const bare = await phone.visit(async (page) => {
      await page.goto(`${pathToFileURL('tests/bench/support/bare-canvas.html')}?${query}`);
      return measure(page, () => playByTouch(page, controls, SECONDS));
    });
    rounds.push({ game, bare });
  }
  return rounds;
}

/** Counting takes time, so it has a round of its own. */
async function crowdOf(page: Page, play: () => Promise<void>) {
  const counts: number[] = [];
  const countEnemies = async () => (await battleOf(page)).tanks.filter(({ side }) => side === 'enemy').length;
  const counting = setInterval(async () => counts.push(await countEnemies()), 1000);
  const sprites = await countSprites(page, () => play().finally(() => clearInterval(counting)));
  return { enemies: median(counts), sprites };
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

const targets = [];
const wanted = new RegExp(process.env.BATTLE ?? '');
for (const { name, start, crowd, mostTimes, mostSlow } of BATTLES.filter((battle) => wanted.test(battle.name))) {
  const { enemies = 0, sprites = {} } = crowd ? (await inGame(start, crowdOf)).result : {};
  if (crowd) targets.push(between(`${name}: enemies on the field`, enemies, crowd, MAX_WAVE_ENEMIES));
  const cpu = await inRounds(start, sprites, cpuTime);
  console.log(`${name}, in ms a second`, sprites);
  console.table(
    cpu.map(({ game, bare }) => ({
      script: rounded(game.script),
      'bare script': rounded(bare.script),
      'main thread': rounded(game.all),
      'bare main thread': rounded(bare.all),
    })),
  );
  const times = median(cpu.map(({ game, bare }) => game.all / bare.all));
  targets.push(atMost(`${name}: main thread, times the bare canvas`, times, mostTimes));
  if (mostSlow === undefined) continue;
  const slow = await inRounds(start, sprites, slowFrames);
  console.log(`${name}, percentage of slow frames`);
  console.table(slow.map(({ game, bare }) => ({ game: rounded(game), bare: rounded(bare) })));
  const extra = median(slow.map(({ game, bare }) => game - bare));
  targets.push(atMost(`${name}: slow frames, points over the bare canvas`, extra, mostSlow));
}
await phone.stop();
report(targets);
