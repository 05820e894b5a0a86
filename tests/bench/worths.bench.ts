// Fits what each upgrade and combination is worth to Regular, from battles with random builds, and checks the fit on
// battles that it left out. WRITE=1 gives the result to the good chooser. BATTLES=500 is a quick look.
import { writeFileSync } from 'node:fs';
import { Matrix, solve } from 'ml-matrix';
import { baseDamageOf } from '../../src/game/base.ts';
import { between as anyFrom, pick, randomBelow, shuffled } from '../../src/game/random.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { LATEST_CATALOGUE, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { fit, isRelic, slotted } from '../../src/modes/expedition/slots.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { withSeat, type Run } from '../../src/modes/runs/run.ts';
import { featuresOf } from '../modes/choosers/worth.ts';
import { botBattle, holding, soloRun } from '../modes/play-run.ts';
import { between, report, rounded } from './support/report.ts';
import { FITTING_SEEDS } from './support/seeds.ts';

const BATTLES = Number(process.env.BATTLES ?? 2000);
const CARDS = Object.keys(LATEST_CATALOGUE.upgrades) as UpgradeName[];
/** Enough that a poor build shows how poor it is. */
const LIVES = 6;
const SECONDS = 100;
/** Pulls an upgrade's own worth towards its rarity's, as hard as this many battles would. */
const SHRINKAGE = 40;

/** About as many cards as a run has by this battle. Half of the builds lean to a tag, so that set bonuses are met. */
function withRandomBuild(empty: Run, battle: number): Run {
  const stream = { random: empty.seed };
  const [relics, cards] = [true, false].map((wanted) => CARDS.filter((card) => isRelic(empty, card) === wanted));
  const tag = pick(stream, LATEST_CATALOGUE.upgrades[pick(stream, cards)].tags);
  const kin = empty.seed % 2 === 0 ? cards.filter((card) => LATEST_CATALOGUE.upgrades[card].tags.includes(tag)) : cards;
  let run = empty;
  const add = (among: UpgradeName[]) =>
    (run =
      shuffled(stream, among)
        .map((card) => fit(run, 0, card))
        .find(Boolean) ?? run);
  for (let taken = anyFrom(stream, battle - 3, battle + 3); taken > 0; taken--)
    add(pick(stream, [cards, cards, kin, kin, slotted(run, 0)]));
  for (let taken = randomBelow(stream, 4); taken > 0; taken--) add(relics);
  return run;
}

/** The less that a battle costs in lives, base and time, the better. A logarithm, so that no disaster outweighs the rest. */
function trial(seed: number) {
  const battle = 5 + (seed % 11);
  const run = withSeat(withRandomBuild(holding(soloRun(seed), []), battle), 0, { lives: LIVES, scrap: 40, stars: 2 });
  const setup = setupOf(run, battle);
  const state = botBattle(setup, 'regular', 0, SECONDS * TICKS_PER_SECOND);
  const [{ deaths, scrap }] = state.seats;
  const cost =
    deaths + baseDamageOf(state) / 2 + (state.outcome.result === 'won' ? 0 : 2) + state.tick / TICKS_PER_SECOND / 60;
  const kind = setup.level.boss ?? setup.run.objective;
  return {
    features: { ...featuresOf(run.edition, setup.seats[0].upgrades), [`in battle ${battle}`]: 1, [`in ${kind}`]: 1 },
    score: scrap / 400 - Math.log(cost),
  };
}

const isOwn = (name: string) => !/^(any|in) /.test(name);

/** Ridge regression. */
function fitTo(trials): Record<string, number> {
  const names = [...new Set(trials.flatMap(({ features }) => Object.keys(features)))].sort();
  const table = new Matrix(trials.map(({ features }) => names.map((name) => features[name] ?? 0)));
  const pull = Matrix.diag(names.map((name) => (isOwn(name) ? SHRINKAGE : 0.1)));
  const scores = Matrix.columnVector(trials.map(({ score }) => score));
  const worths = solve(table.transpose().mmul(table).add(pull), table.transpose().mmul(scores));
  return Object.fromEntries(names.map((name, row) => [name, worths.get(row, 0)]));
}

const squaredError = (trials, worths) =>
  trials.reduce(
    (sum, { features, score }) =>
      sum + Object.entries(features).reduce((left, [name, amount]) => left - amount * (worths[name] ?? 0), score) ** 2,
    0,
  );

const only = (features, keeps) => Object.fromEntries(Object.entries(features).filter(([name]) => keeps(name)));

const trials = Array.from({ length: BATTLES }, (_, index) => trial(FITTING_SEEDS + index));
const [unseen, seen] = [trials.slice(0, BATTLES / 5), trials.slice(BATTLES / 5)];
const byRarity = fitTo(
  seen.map(({ features, score }) => ({ features: only(features, (name) => !isOwn(name)), score })),
);
const explained = 100 * (1 - squaredError(unseen, fitTo(seen)) / squaredError(unseen, byRarity));

const fitted = only(fitTo(trials), (name) => !name.startsWith('in '));
const sum = (each) =>
  trials.reduce(
    (total, { features }) => total + Object.entries(features).reduce((part, entry) => part + each(...entry), 0),
    0,
  );
const averageCard =
  sum((name, amount) => amount * (fitted[name] ?? 0)) /
  sum((name, amount) => (/^any (?!combination)/.test(name) ? amount : 0));
const worths = Object.fromEntries(Object.entries(fitted).map(([name, worth]) => [name, rounded(worth / averageCard)]));
if (process.env.WRITE) writeFileSync('tests/modes/choosers/worths.json', `${JSON.stringify(worths, null, 2)}\n`);

const whole = (card: UpgradeName, part = '') =>
  rounded((worths[card + part] ?? 0) + (worths[`any ${LATEST_CATALOGUE.upgrades[card].rarity}${part}`] ?? 0));
console.log('Worth in average cards, held and then for each further level:');
console.log(
  CARDS.toSorted((one, other) => whole(other) - whole(one))
    .map((card) => `${card} ${whole(card)} ${whole(card, ' level')}`)
    .join(', '),
);
console.log(`An average card lowers a battle’s cost by ${rounded(100 * averageCard)}%.`);
report([between('Error on unseen battles that knowing the cards removes, per cent', explained, 1, 100)]);
