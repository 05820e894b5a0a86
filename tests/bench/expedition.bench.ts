// Whole Expeditions, played by bots that pick their cards at random. FROM=1 RUNS=20 gives a quick look, and ONLY=regular,veteran:5
// those players alone, at those ranks. VERBOSE=1 prints each run.
import type { Skill } from '../../src/bot/skill.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { battlesWon, totalTicks } from '../../src/modes/runs/results.ts';
import { isWon } from '../../src/modes/runs/run.ts';
import { playRun, soloRun } from '../modes/play-run.ts';
import { between, median, report, rounded } from './support/report.ts';

const RUNS = Number(process.env.RUNS ?? 100);
const FIRST_SEED = Number(process.env.FROM ?? 1);
const FIRST_BOSS = 5;
/** In points of the win rate. Over 100 runs each, this is about twice the standard error of the difference. */
const CLEARLY_MORE = 15;

function measure(skill: Skill, rank = 1) {
  const losses: Record<string, number> = {};
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const seed = FIRST_SEED + index;
    let end = 'won';
    const run = playRun(soloRun(seed, { rank }), {
      skill,
      onBattle({ outcome: { result, cause }, setup }) {
        if (result === 'lost') end = `${String(setup.run.battle).padStart(2)} ${cause}`;
      },
    });
    if (end !== 'won') losses[end] = (losses[end] ?? 0) + 1;
    if (process.env.VERBOSE) console.log(skill, seed, end, rounded(totalTicks(run.results) / TICKS_PER_SECOND / 60));
    return run;
  });
  const wins = runs.filter(isWon);
  const figures = {
    won: (100 * wins.length) / RUNS,
    minutes: rounded(median(wins.map(({ results }) => totalTicks(results))) / TICKS_PER_SECOND / 60),
    reached: median(runs.map(({ results }) => battlesWon(results))) + 1,
  };
  const seconds = Array.from({ length: 15 }, (_, battle) =>
    Math.round(median(runs.flatMap(({ results }) => results[battle]?.ticks ?? [])) / TICKS_PER_SECOND),
  );
  console.log(`${skill}, rank ${rank}:`, figures);
  console.log(`  Median seconds a battle: ${seconds.join(' ')}`);
  const deaths = Array.from({ length: 15 }, (_, battle) =>
    runs.flatMap(({ results }) => results[battle]?.deaths ?? []),
  );
  console.log(
    `  Mean deaths a battle: ${deaths.map((each) => (each.reduce((sum, count) => sum + count, 0) / each.length).toFixed(1)).join(' ')}`,
  );
  console.log(
    `  Lost at: ${Object.keys(losses)
      .sort()
      .map((loss) => `${loss.trim()} ×${losses[loss]}`)
      .join(', ')}`,
  );
  return figures;
}

if (process.env.ONLY) {
  for (const [skill, rank = 1] of process.env.ONLY.split(',').map((row) => row.split(':')))
    measure(skill as Skill, Number(rank));
} else {
  const [rookie, regular, veteran] = (['rookie', 'regular', 'veteran'] as const).map((skill) => measure(skill));
  report([
    between('Regular’s wins at rank 1, per cent', regular.won, 30, 60),
    between('Minutes of battle in Regular’s median win', regular.minutes, 10, 18),
    between('The battle that Rookie’s median run reaches', rookie.reached, FIRST_BOSS, 16),
    between('Veteran’s wins less Regular’s, in points', veteran.won - regular.won, CLEARLY_MORE, 100),
  ]);
}
