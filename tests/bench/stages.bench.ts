// How hard and how fair the campaign is, by bots. For tuning, STAGES=3,8-13 SEEDS=10 PLAYERS=rookie,idle runs a part,
// and checks only the targets that the part covers.
import { ATTACKERS } from '../../src/game/kinds.ts';
import { goalOf } from '../../src/game/rules.ts';
import type { Level } from '../../src/game/setup.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { chapterOf, loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../src/levels/stages.ts';
import { STAGES } from '../../src/modes/progress.ts';
import { botTrial, type Trial } from '../levels/bot-trial.ts';
import { FairnessLog } from '../levels/fairness.ts';
import { atMost, between, median, report, rounded } from './support/report.ts';

const LAST_CHAPTER = chapterOf(STAGE_COUNT);
const CHAPTERS = [...new Set(STAGES.map(chapterOf))];
const SHORT_WARNING = 0.4 * TICKS_PER_SECOND;
const SHORT_ALARM = 5 * TICKS_PER_SECOND;

const PLAYERS: Record<string, Trial & { fromChapter?: number }> = {
  rookie: { player: 'rookie' },
  regular: { player: 'regular' },
  idle: { player: 'idle' },
  hard: { player: 'veteran', difficulty: 'hard', fromChapter: LAST_CHAPTER },
};

const firstSeed = Number(process.env.FIRST_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.SEEDS ?? 20) }, (_, index) => firstSeed + index);
const players = process.env.PLAYERS?.split(',') ?? Object.keys(PLAYERS);
const ranges = (process.env.STAGES ?? `1-${STAGE_COUNT}`).split(',').map((range) => range.split('-').map(Number));
const stages = STAGES.filter((stage) => ranges.some(([first, last = first]) => stage >= first && stage <= last));

/** Thumbs get half as long again as the bot, rounded up to five seconds. A lorry sets most of its own time. */
const parFor = (level: Level, botSeconds: number) =>
  Math.ceil((botSeconds * (level.goal === 'escort' ? 1.15 : 1.5)) / 5) * 5;

async function fight(stage: number) {
  const level = await loadStage(stage);
  const chapter = chapterOf(stage);
  return players
    .filter((player) => chapter >= (PLAYERS[player].fromChapter ?? 0))
    .flatMap((player) =>
      seeds.map((seed) => {
        const log = new FairnessLog();
        const outcome = botTrial(level, stage, seed, { ...PLAYERS[player], afterTick: log.afterTick });
        return { stage, chapter, level, player, outcome, log, won: outcome?.result === 'won' };
      }),
    );
}

type Battle = Awaited<ReturnType<typeof fight>>[number];
const battles: Battle[] = [];

/** Every figure of no battles is NaN, which leaves its target out. */
const where = (wanted: Partial<Battle>) =>
  battles.filter((battle) => Object.entries(wanted).every(([key, value]) => battle[key] === value));
const percent = <T>(all: T[], counts: (each: T) => boolean) => (100 * all.filter(counts).length) / all.length;
const wins = (wanted: Partial<Battle>) => percent(where(wanted), ({ won }) => won);
const seconds = (stage: number) =>
  median(where({ stage, player: 'regular', won: true }).map(({ log }) => log.ticks)) / TICKS_PER_SECOND;
const chapterWins = (player: string, chapter: number) =>
  stages.filter((stage) => chapterOf(stage) === chapter).length === STAGES_PER_CHAPTER
    ? wins({ player, chapter })
    : NaN;

function printRow(name: string, ...figures: (string | number)[]): void {
  const cells = figures.map((figure) => (typeof figure === 'string' ? figure : figure >= 0 ? figure.toFixed() : ''));
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(9)).join(''));
}

const LOSSES = ['lives', 'base', 'lorry'];
printRow('Wins and losses, %', ...players, ...LOSSES, 'median s', 'par', 'formula');
for (const stage of stages) {
  battles.push(...(await fight(stage)));
  const level = await loadStage(stage);
  const { name, par } = level;
  const played = where({ stage }).filter(({ player }) => player !== 'idle');
  printRow(
    `${stage} ${name}`,
    ...players.map((player) => wins({ stage, player })),
    ...LOSSES.map((cause) => percent(played, ({ outcome }) => outcome?.cause === cause)),
    seconds(stage),
    ...(par ? [par, parFor(level, seconds(stage))] : []),
  );
}
for (const chapter of CHAPTERS) {
  printRow(`Chapter ${chapter + 1}`, ...players.map((player) => chapterWins(player, chapter)));
}

const onNormal = [...where({ player: 'rookie' }), ...where({ player: 'regular' })];
const deaths = onNormal.flatMap(({ log }) => log.deaths);
const isSudden = ({ warning }) => warning < SHORT_WARNING;
console.table(
  ATTACKERS.flatMap((attacker) => {
    const all = deaths.filter((death) => death.attacker === attacker);
    return all.length > 0 ? { attacker, deaths: all.length, 'under 400 ms': all.filter(isSudden).length } : [];
  }),
);

function quietShare(player: string): number {
  const logs = where({ player, chapter: 0 }).flatMap(({ level, log }) => (goalOf(level) === 'clear' ? log : []));
  const sum = (key: 'ticks' | 'quietTicks') => logs.reduce((total, log) => total + log[key], 0);
  return (100 * sum('quietTicks')) / sum('ticks');
}

const under = (measure: string, result: number, limit: number) => ({
  measure,
  result: rounded(result),
  target: `under ${limit}`,
  met: result < limit,
});
const worstStage = (player: string, among: number[]) => Math.min(...among.map((stage) => wins({ player, stage })));
const firstChapter = stages.filter((stage) => chapterOf(stage) === 0);
const withoutBoss = (stage: number) => stage % STAGES_PER_CHAPTER !== 0;
const suddenFalls = onNormal.filter(
  ({ outcome, log }) => outcome?.cause === 'base' && outcome.tick - log.firstAlarm! <= SHORT_ALARM,
);
const tightPars = stages.filter((stage) => (where({ stage })[0]?.level.par ?? Infinity) < seconds(stage));

report(
  [
    between("Rookie's wins, chapter 1, %", chapterWins('rookie', 0), 70, 90),
    between("Rookie's wins, chapter 5, %", chapterWins('rookie', LAST_CHAPTER), 20, 40),
    between("Regular's wins, chapter 5, %", chapterWins('regular', LAST_CHAPTER), 75, 95),
    between("Veteran's wins, chapter 5 on Hard, %", chapterWins('hard', LAST_CHAPTER), 40, 60),
    under('Deaths with under 400 ms of warning, %', percent(deaths, isSudden), 10),
    atMost('Bases lost within 5 s of the first alarm', suddenFalls.length, 0),
    under("Time with at most one enemy, chapter 1's clear stages, Rookie, %", quietShare('rookie'), 20),
    under('The same, Regular, %', quietShare('regular'), 20),
    under("An idle player's wins with the wingman, %", wins({ player: 'idle' }), 5),
    ...CHAPTERS.slice(1).map((chapter) =>
      under(
        `Rookie's wins, chapter ${chapter + 1} less chapter ${chapter}`,
        chapterWins('rookie', chapter) - chapterWins('rookie', chapter - 1),
        0,
      ),
    ),
    between(
      "Regular's wins, worst of stages 1 to 6, %",
      worstStage('regular', firstChapter.filter(withoutBoss)),
      90,
      100,
    ),
    between("Regular's wins, worst stage, %", worstStage('regular', stages), 50, 100),
    atMost("Pars below Regular's median time", tightPars.length, 0),
    atMost('Battles that ten minutes did not decide', onNormal.filter(({ outcome }) => !outcome).length, 0),
  ].filter(({ result }) => Number.isFinite(result)),
);
