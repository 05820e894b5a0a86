// What upgrades are worth to the Regular bot at rank 1: all of them against none, and each by itself.
// UPGRADES=ram,flak measures only those, and PARTS=stand only that part.
import { pickOne } from '../../src/game/random.ts';
import { offerable, UPGRADE_NAMES, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { MAX_ENEMIES } from '../../src/levels/limits.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { isLost, isWon, type Run } from '../../src/modes/runs/run.ts';
import { take } from '../modes/choices.ts';
import { atLastLevel, randomBuild } from '../game/builds.ts';
import { botBattle, holding, playRun, soloRun } from '../modes/play-run.ts';
import { atMost, between, report, rounded } from './support/report.ts';

const NAMES = (process.env.UPGRADES?.split(',') ?? UPGRADE_NAMES) as UpgradeName[];
const PARTS = process.env.PARTS ?? 'stand,late,runs';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const standardError = (values: number[], middle = mean(values)) =>
  Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));

// A win or a loss says little, and a run is dear. So an upgrade's worth is measured by a last stand: the eleventh battle
// with more enemies than anyone can beat, scored by how many fall first. The score is a logarithm, so that a lucky
// stand weighs no more than an unlucky one.
const STAND_BATTLE = 11;
const STAND_ODDS = { atOnce: 12, enemySpeed: 150 };
const TRIES_WITHOUT = 3;
/** A small gain is lost in the noise of the first number of maps, so an upgrade that shows none plays the second. */
const MAPS = [32, 128] as const;
const FEWEST_ERRORS = 2;

function standScore(map: number, upgrades: UpgradeName[], luck = 0): number {
  const { level, seats, seed, ...setup } = setupOf(soloRun(map), STAND_BATTLE);
  const enemies = seeds(MAX_ENEMIES).map((nth) => ({
    kind: level.enemies[nth % level.enemies.length]!.kind,
    count: 1,
  }));
  const stand = { ...setup, seed: seed + luck, overrides: STAND_ODDS, level: { ...level, enemies } };
  const [{ kills, grenadeKills }] = botBattle({ ...stand, seats: [{ ...seats[0]!, upgrades }] }, 'regular').seats;
  return Math.log(1 + kills + grenadeKills);
}

const scoresWithout: number[] = [];
const scoreWithout = (map: number) =>
  (scoresWithout[map] ??= mean(seeds(TRIES_WITHOUT).map((luck) => standScore(map, [], luck))));

/** How many times as many enemies fall, map by map, and how many standard errors that is from no difference. */
function worthOf(name: UpgradeName) {
  const gains: number[] = [];
  const errors = () => mean(gains) / standardError(gains);
  for (const maps of MAPS) {
    for (const map of seeds(maps).slice(gains.length))
      gains.push(standScore(map, atLastLevel(name)) - scoreWithout(map));
    if (errors() >= FEWEST_ERRORS) break;
  }
  return { times: rounded(Math.exp(mean(gains))), errors: rounded(errors()), maps: gains.length };
}

// An upgrade that helps by itself can still spoil a build, as a slow reload does a gun with many barrels. So each is
// also added to random builds late in a run, and scored by the lives that the battle costs. A lost battle costs them all.
const LATE_BATTLES = [11, 12, 13, 14];
const LATE_SEAT = { lives: 3, stars: 2 };
const LATE_MAPS = [96, 400] as const;

const lateBattle = (map: number) => LATE_BATTLES[map % LATE_BATTLES.length]!;
const lateBuild = (map: number) => randomBuild({ random: map }, lateBattle(map) - 2);

function livesLost(map: number, upgrades: UpgradeName[], luck = 0): number {
  const { seats, ...setup } = setupOf(soloRun(map), lateBattle(map));
  const end = botBattle({ ...setup, seats: [{ ...seats[0]!, ...LATE_SEAT, upgrades }] }, 'regular', luck);
  return end.outcome!.result === 'lost' ? LATE_SEAT.lives : end.seats[0]!.deaths;
}

const livesLostWithout: number[] = [];
const lostWithout = (map: number) =>
  (livesLostWithout[map] ??= mean(seeds(TRIES_WITHOUT).map((luck) => livesLost(map, lateBuild(map), luck))));

/** How many times as many lives are lost with one more level, and how many standard errors better that is. */
function lateWorthOf(name: UpgradeName) {
  const open = seeds(LATE_MAPS[1]).filter((map) => offerable(lateBuild(map)).includes(name));
  const pairs: { without: number; saved: number }[] = [];
  const saved = () => pairs.map(({ saved }) => saved);
  const lateErrors = () => mean(saved()) / standardError(saved());
  for (const maps of LATE_MAPS) {
    for (const map of open.slice(pairs.length, maps)) {
      const without = lostWithout(map);
      pairs.push({ without, saved: without - livesLost(map, [...lateBuild(map), name]) });
    }
    if (lateErrors() >= FEWEST_ERRORS) break;
  }
  const lateLives = 1 - mean(saved()) / mean(pairs.map(({ without }) => without));
  return { lateLives: rounded(lateLives), lateErrors: rounded(lateErrors()), lateMaps: pairs.length };
}

// Whether an upgrade lifts wins over 85% is a sequential test (Wald's): runs are played until their results are ten
// times likelier at 55% than at 85%, which most reach within a dozen, or else until there have been forty.
const CEILING = 0.85;
const USUAL = 0.55;
const LIKELIHOOD_RATIO = 10;
const MOST_RUNS = 40;

/** Runs differ only from the first offer of the upgrade, so the battles before it are fought once. */
const fought = new Map<string, Run>();

function runPreferring(name: UpgradeName | null, seed: number): Run {
  const chance = { random: seed };
  let run = soloRun(seed, { pool: UPGRADE_NAMES });
  while (!isLost(run) && !isWon(run)) {
    const key = `${seed} ${run.members[0]!.seat.upgrades}`;
    run = fought.get(key) ?? afterBattle(run, botBattle(setupOf(run), 'regular'));
    fought.set(key, run);
    const { offer } = run.members[0]!;
    const anyCard = pickOne(chance, offer);
    if (anyCard) run = take(run, 0, offer.find((card) => card === name) ?? anyCard);
  }
  return run;
}

function winsPreferring(name: UpgradeName) {
  let [wins, runs, odds] = [0, 0, 1];
  while (odds < LIKELIHOOD_RATIO && runs < MOST_RUNS) {
    const won = isWon(runPreferring(name, ++runs));
    wins += Number(won);
    odds *= won ? USUAL / CEILING : (1 - USUAL) / (1 - CEILING);
  }
  return { wins, runs };
}

const RUNS = seeds(16);
const battlesWon = (runs: Run[]) => mean(runs.map(({ results }) => results.filter(({ won }) => won).length));

const rows = Object.fromEntries(NAMES.map((name) => [name, {}]));
const targets = [];

if (PARTS.includes('stand')) {
  const worths = NAMES.map((name) => Object.assign(rows[name]!, worthOf(name)));
  const useless = worths.filter(({ errors }) => errors < FEWEST_ERRORS);
  targets.push(atMost('Upgrades that add under two standard errors to a last stand', useless.length, 0));
}

if (PARTS.includes('late')) {
  const worths = NAMES.map((name) => Object.assign(rows[name]!, lateWorthOf(name)));
  const harmful = worths.filter(({ lateErrors }) => lateErrors <= -FEWEST_ERRORS);
  targets.push(atMost('Upgrades that cost a late build two standard errors more lives', harmful.length, 0));
}

if (PARTS.includes('runs')) {
  const upgraded = battlesWon(RUNS.map((seed) => runPreferring(null, seed)));
  const bare = battlesWon(
    RUNS.map((seed) => playRun(holding(soloRun(seed), []), { skill: 'regular', pick: () => null })),
  );
  console.log(`A run wins ${rounded(upgraded)} battles with upgrades at random, and ${rounded(bare)} with none.`);
  const rates = NAMES.map((name) => Object.assign(rows[name]!, winsPreferring(name)));
  targets.push(
    between('Battles survived with upgrades, times those with none', upgraded / bare, 1.5, Infinity),
    atMost(
      'Most wins with one upgrade always taken, %',
      100 * Math.max(...rates.map(({ wins, runs }) => wins / runs)),
      85,
    ),
  );
}

console.table(rows);
console.log(`${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
report(targets);
