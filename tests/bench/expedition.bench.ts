// Whole Expeditions, played by bots. ROWS=choices,ranks runs those rows alone, RUNS=20 fewer seeds, and TUNING=1 the
// seeds that are for tuning. ONLY=rookie:random:3 shows how one skill, chooser (or tag) and rank fares, and judges nothing.
// BUILDS=1 lists each run's last build.
import type { Skill } from '../../src/bot/skill.ts';
import { EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { TAGS } from '../../src/game/upgrades/schema.ts';

import { totalTicks } from '../../src/modes/runs/results.ts';
import { hasEnded, isLost, isWon, type Run } from '../../src/modes/runs/run.ts';
import type { Chooser } from '../modes/choosers/chooser.ts';
import { goodChooser } from '../modes/choosers/good.ts';
import { randomChooser } from '../modes/choosers/random.ts';
import { changesBuild } from '../modes/choices.ts';
import { playRun, soloRun } from '../modes/play-run.ts';
import { playCareer } from './support/career.ts';
import { atMost, between, median, report, rounded } from './support/report.ts';
import { seedsOf } from './support/seeds.ts';

const RUNS = Number(process.env.RUNS ?? 100);
const RUNS_A_TANK = Math.min(RUNS, 40);
const CAREER_RUNS = 50;
const ENDLESS_RUNS = 10;
const STRONG_TAGS = 6;
const EVERY_CARD = Object.keys(LATEST_CATALOGUE.upgrades);

interface Player {
  skill?: Skill;
  /** `good`, `random`, or a tag to build on. */
  chooses?: string;
  rank?: number;
  hull?: string;
}

const offers = { seen: 0, faulty: 0 };

/** Counts the offers that it meets, and those that are empty or hold a card that adds nothing. */
const watching = (chooser: Chooser): Chooser => ({
  door(run) {
    if (run.members[0].hands?.length) offers.faulty += 1;
    return chooser.door(run);
  },
  choice(run, seat) {
    const { offer } = run.members[seat];
    offers.seen += 1;
    if (offer.some((card) => !changesBuild(run, seat, card))) offers.faulty += 1;
    return chooser.choice(run, seat);
  },
});

const played = new Map<string, Run & { end: string }>();

/** With every card unlocked. Rows share the runs that they have in common. */
function runOf(seed: number, { skill = 'regular', chooses = 'good', rank = 1, hull = 'player' }: Player) {
  const key = [seed, skill, chooses, rank, hull].join();
  if (!played.has(key)) {
    const chooser = chooses === 'random' ? randomChooser(seed) : goodChooser(chooses === 'good' ? undefined : chooses);
    let end = 'won';
    const run = playRun(soloRun(seed, { rank, crews: [{ hull }], pool: EVERY_CARD }), {
      skill,
      chooser: watching(chooser),
      onBattle({ outcome: { result, cause }, setup }) {
        if (result === 'lost') end = `${String(setup.run.battle).padStart(2)} ${cause}`;
      },
    });
    played.set(key, { ...run, end });
  }
  return played.get(key)!;
}

const runsOf = (player: Player) => seedsOf(RUNS).map((seed) => runOf(seed, player));
const minutesOf = ({ results }: Run) => totalTicks(results) / TICKS_PER_SECOND / 60;
const tally = (names: string[]) =>
  [...new Set(names)].map((name) => [name, names.filter((each) => each === name).length] as const);

const buildOf = ({ members }: Run) =>
  tally(members[0].seat.upgrades)
    .map((entry) => entry.join(' '))
    .join(', ');

/** In per cent. It also prints where the runs were long, hard or lost. */
function winRate(player: Player): number {
  const runs = runsOf(player);
  const rate = (100 * runs.filter(isWon).length) / RUNS;
  const byBattle = (figure) =>
    Array.from({ length: runs[0].length }, (_, battle) =>
      figure(runs.flatMap(({ results }) => results[battle] ?? [])),
    ).join(' ');
  console.log(`${JSON.stringify(player)} wins ${rounded(rate)}%`);
  console.log(
    `  Median seconds: ${byBattle((results) => Math.round(median(results.map(({ ticks }) => ticks)) / TICKS_PER_SECOND))}`,
  );
  console.log(
    `  Mean deaths: ${byBattle((results) => (results.reduce((sum, { deaths }) => sum + deaths, 0) / results.length).toFixed(1))}`,
  );
  if (process.env.BUILDS) for (const run of runs) console.log(`  ${run.seed} ${run.end}: ${buildOf(run)}`);
  console.log(
    `  Lost at: ${tally(
      runs
        .filter(isLost)
        .map(({ end }) => end)
        .sort(),
    )
      .map(([end, count]) => `${end.trim()} ×${count}`)
      .join(', ')}`,
  );
  return rate;
}

/** Whether it wins this share of so many seeds. It stops once the seeds that are left could not change the answer. */
function reaches(player: Player, percent: number, count: number): boolean {
  const needed = Math.ceil((percent * count) / 100);
  let [wins, losses] = [0, 0];
  for (const seed of seedsOf(count)) {
    if (wins >= needed || count - losses < needed) break;
    if (isWon(runOf(seed, player))) wins += 1;
    else losses += 1;
  }
  console.log(`${JSON.stringify(player)} wins ${wins} of its first ${wins + losses}, and needs ${needed} of ${count}`);
  return wins >= needed;
}

const ROWS = {
  choices() {
    const [random, good] = [winRate({ chooses: 'random' }), winRate({})];
    return [
      between('Regular’s wins choosing at random, per cent', random, 25, 45),
      between('Regular’s wins choosing well, per cent', good, 75, 100),
      between('Choosing well less at random, in points', good - random, 35, 100),
    ];
  },
  rookie: () => [between('Rookie’s wins choosing well, per cent', winRate({ skill: 'rookie' }), 45, 100)],
  ranks: () => [
    between('Regular’s wins at rank 5, per cent', winRate({ rank: 5 }), 30, 60),
    between('Regular’s wins at rank 10, per cent', winRate({ rank: 10 }), 3, 20),
  ],
  minutes: () => [
    between('Minutes of battle in the median win', median(runsOf({}).filter(isWon).map(minutesOf)) ?? 0, 10, 16),
  ],
  tags() {
    // Once enough have, the rest could not change the verdict.
    let strong = 0;
    for (const tag of TAGS) if (strong < STRONG_TAGS && reaches({ chooses: tag }, 50, RUNS)) strong += 1;
    return [between('Tags shown to win half of their runs', strong, STRONG_TAGS, TAGS.length)];
  },
  variety() {
    const builds = runsOf({})
      .filter(isWon)
      .map(({ members }) => [...new Set(members[0].seat.upgrades)]);
    const commonest = tally(builds.flat()).sort((one, other) => other[1] - one[1]);
    console.log(
      `In ${builds.length} winning builds: ${commonest
        .slice(0, 10)
        .map((entry) => entry.join(' ×'))
        .join(', ')}`,
    );
    return [
      atMost('Winning builds with the commonest upgrade, per cent', (100 * commonest[0]?.[1]) / builds.length, 50),
    ];
  },
  tanks: () => [
    atMost(
      'Tanks that win under 45% of their runs',
      EXPEDITION_HULLS.filter((hull) => !reaches({ hull }, 45, RUNS_A_TANK)).length,
      0,
    ),
  ],
  endless() {
    const wins = runsOf({}).filter(isWon).slice(0, ENDLESS_RUNS);
    const ends = wins.map((run) => playRun(run, { skill: 'regular', chooser: watching(goodChooser()), battles: 100 }));
    console.log(
      `Endless play ended at: ${ends.map((run) => `${run.results.length}${isLost(run) ? '' : ' (base worn out)'}`).join(', ')}`,
    );
    return [between('Endless runs that ended, per cent', (100 * ends.filter(hasEnded).length) / ends.length, 100, 100)];
  },
  unlocks() {
    const { unlocked, locked } = playCareer(seedsOf(Math.min(RUNS, CAREER_RUNS)));
    console.log(`Still locked: ${locked.join(', ')}`);
    return [
      between(
        'Of the first 20 runs, those that unlock something',
        unlocked.slice(0, 20).filter((names) => names.length > 0).length,
        15,
        20,
      ),
      between(`Still locked after ${unlocked.length} runs`, locked.length, 1, Infinity),
    ];
  },
  offers() {
    for (const chooses of ['good', 'random']) runsOf({ chooses });
    return [atMost(`Of ${offers.seen} offers, those empty or with a card that adds nothing`, offers.faulty, 0)];
  },
};

if (process.env.ONLY) {
  for (const [skill, chooses = 'good', rank = 1, hull] of process.env.ONLY.split(',').map((row) => row.split(':')))
    winRate({ skill: skill as Skill, chooses, rank: Number(rank), hull });
} else for (const row of process.env.ROWS?.split(',') ?? Object.keys(ROWS)) report(ROWS[row]());
console.log(`${played.size} runs took ${rounded(process.cpuUsage().user / 60e6)} minutes of CPU.`);
