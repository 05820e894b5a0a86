// How hard each stage is for the veteran bot. With KEEP_SEEDS=1, also stores each stage's quickest win for the tests.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { chapterOf, loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../src/levels/stages.ts';
import { botTrial } from '../levels/bot-trial.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const SEEDS_FILE = 'tests/levels/winning-seeds.json';
const FIRST_CHAPTER_FLOOR = 90;
const FLOOR = 20;

/** Thumbs get a quarter longer than the bot, rounded up to five seconds. */
const parFor = (botSeconds: number) => Math.ceil((botSeconds * 1.25) / 5) * 5;

const median = (sorted: number[]) => (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;

async function measure(stage: number) {
  const level = await loadStage(stage);
  const trials = SEEDS.map((seed) => ({ seed, ...botTrial(level, stage, seed) }));
  const wins = trials.filter(({ result }) => result === 'won').sort((a, b) => a.tick - b.tick);
  return {
    edition: LATEST_EDITION,
    stage,
    level,
    winRate: (100 * wins.length) / SEEDS.length,
    basesLost: trials.filter(({ cause }) => cause === 'base').length,
    seconds: Math.round(median(wins.map(({ tick }) => tick)) / TICKS_PER_SECOND),
    quickestSeed: wins[0]?.seed ?? SEEDS[0],
  };
}

function printRow(name: string, ...figures: (string | number)[]): void {
  console.log(name.padEnd(18) + figures.map((figure) => String(figure).padStart(12)).join(''));
}

const results = [];
const misses: string[] = [];
printRow('Stage', 'Won', 'Bases lost', 'Median s', 'Par s', 'Formula s');
for (let stage = 1; stage <= STAGE_COUNT; stage++) {
  const result = await measure(stage);
  const { level, winRate, basesLost, seconds } = result;
  printRow(`${stage} ${level.name}`, `${winRate}%`, basesLost, seconds, level.par, parFor(seconds));
  const floor = chapterOf(stage) === 0 ? FIRST_CHAPTER_FLOOR : FLOOR;
  if (winRate < floor) misses.push(`Stage ${stage} is won less than ${floor}% of the time.`);
  if (level.par < seconds) misses.push(`Stage ${stage}'s par is below the bot's median time.`);
  results.push(result);
}

console.log();
printRow('Chapter', 'Won', 'Hardest');
let previousRate = Infinity;
for (let chapter = 0; chapter <= chapterOf(STAGE_COUNT); chapter++) {
  const rates = results.filter(({ stage }) => chapterOf(stage) === chapter).map(({ winRate }) => winRate);
  const rate = rates.reduce((sum, winRate) => sum + winRate) / STAGES_PER_CHAPTER;
  printRow(`${chapter + 1}`, `${Math.round(rate)}%`, `${Math.min(...rates)}%`);
  if (rate >= previousRate) misses.push(`Chapter ${chapter + 1} is no harder than the one before.`);
  previousRate = rate;
}

if (process.env.KEEP_SEEDS) {
  const seeds = JSON.stringify(results.map(({ quickestSeed }) => quickestSeed));
  writeFileSync(SEEDS_FILE, await format(seeds, { ...(await resolveConfig(SEEDS_FILE)), parser: 'json' }));
}
for (const miss of misses) console.error(miss);
if (misses.length > 0) process.exitCode = 1;
