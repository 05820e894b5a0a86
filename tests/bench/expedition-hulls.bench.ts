// Plays the same Expeditions in each hull, and checks that none is the one to pick or the one to avoid.
import { EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { battlesWon } from '../../src/modes/runs/results.ts';
import { isWon } from '../../src/modes/runs/run.ts';
import { playRun, soloRun } from '../modes/play-run.ts';
import { between, report, rounded } from './support/report.ts';

const RUNS = Number(process.env.RUNS ?? 100);

const rows = EXPEDITION_HULLS.map((hull) => {
  const runs = Array.from({ length: RUNS }, (_, seed) =>
    playRun(soloRun(seed + 1, { crews: [{ hull }] }), { skill: 'regular' }),
  );
  const battles = runs.reduce((sum, { results }) => sum + battlesWon(results), 0) / RUNS;
  return { hull, 'runs won, %': rounded((100 * runs.filter(isWon).length) / RUNS), battles: rounded(battles) };
});
console.table(rows);

const [standard, ...others] = rows;
report(
  others.map(({ hull, battles }) =>
    between(`${hull}: battles won, against the standard hull`, battles / standard!.battles, 0.85, 1.15),
  ),
);
