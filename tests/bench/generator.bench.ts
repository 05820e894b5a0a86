// How quick and how sound generated maps are, and how the veteran bot fares on each theme.
import { generateMap, THEME_NAMES } from '../../src/levels/generator/generate.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { botTrial } from '../levels/bot-trial.ts';
import { atMost, median, report } from './support/report.ts';

const MAPS = 10_000;
const BATTLES_A_THEME = 20;
/** The stage whose enemies are fought on every map: a full roster from the middle of the campaign. */
const STAGE = 19;

const { enemies, pace } = await loadStage(STAGE);

const times: number[] = [];
const distinct = new Set<string>();
let withSeriousProblem = 0;
for (let seed = 0; seed < MAPS; seed++) {
  const theme = THEME_NAMES[seed % THEME_NAMES.length];
  const started = performance.now();
  const level = generateMap({ seed, scenery: seed % 5, theme, barrels: (seed % 3) * 3 });
  times.push(performance.now() - started);
  distinct.add(level.cells.join(''));
  if (findProblems({ ...level, enemies }).some(({ serious }) => serious)) withSeriousProblem++;
}
console.log(`${distinct.size} of ${MAPS} maps differ. The slowest took ${Math.round(Math.max(...times))} ms.`);

const themes = THEME_NAMES.map((theme) => {
  const outcomes = Array.from({ length: BATTLES_A_THEME }, (_, seed) =>
    botTrial({ ...generateMap({ seed, scenery: seed % 5, theme }), enemies, pace }, STAGE, seed),
  );
  const wins = outcomes.filter((outcome) => outcome?.result === 'won');
  return {
    theme,
    'won %': (100 * wins.length) / BATTLES_A_THEME,
    'median s': Math.round(median(wins.map(({ tick }) => tick)) / TICKS_PER_SECOND),
    undecided: outcomes.filter((outcome) => !outcome).length,
  };
});
console.table(themes);

report([
  atMost('Maps with a serious problem', withSeriousProblem, 0),
  atMost('Median ms a map', median(times), 20),
  atMost('Battles lost on the hardest theme, %', 100 - Math.min(...themes.map((row) => row['won %'])), 50),
  atMost(
    'Battles undecided after ten minutes',
    themes.reduce((sum, row) => sum + row.undecided, 0),
    0,
  ),
]);
