// Whether the Expedition's battles need a driver, at rank 1. Each is entered with three lives and the build
// that a run has by then, chosen at random or well.
// The figures were tuned on seeds below 1,000. FROM=1 SEEDS=20 gives a quick look, ONLY=regular,bosses those parts alone.
import { TICKS_PER_SECOND as SECOND } from '../../src/game/units.ts';
import { LATEST_CATALOGUE, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { overtimeOf } from '../../src/game/waves/spotter.ts';
import { scrapOf } from '../../src/modes/runs/run.ts';
import { toNextBattle, type Chooser } from '../modes/choosers/chooser.ts';
import { goodChooser } from '../modes/choosers/good.ts';
import { randomChooser } from '../modes/choosers/random.ts';
import { soloRun } from '../modes/play-run.ts';
import { fight } from '../modes/walk-run.ts';
import { battleSetup, buildFor } from '../modes/wave-setup.ts';
import { atMost, between, median, report, rounded } from './support/report.ts';
import { watchBattle, type Driver } from './support/watch-battle.ts';

const SEEDS = Array.from(
  { length: Number(process.env.SEEDS ?? 100) },
  (_, nth) => Number(process.env.FROM ?? 5001) + nth,
);
const ORDINARY = [1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14];
const BOSSES = [5, 10, 15];
/** What kills soonest and from farthest off. */
const STRONGEST: UpgradeName[] = ['twin', 'chain', 'blast', 'sides', 'seeker', 'rapid'];
const SHORT_WARNING = 0.4 * SECOND;
/** About what Regular gathers in a battle. */
const USUAL_SCRAP = 45;

type Battle = ReturnType<typeof watchBattle>;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const percent = (part: number, whole: number) => (100 * part) / Math.max(whole, 1);
const wins = (battles: Battle[]) => percent(battles.filter(({ won }) => won).length, battles.length);
const seconds = (battles: Battle[]) => median(battles.filter(({ won }) => won).map(({ state }) => state.tick / SECOND));
const peak = (battles: Battle[]) => median(battles.map(({ alive }) => Math.max(...alive)));
const mean = (battles: Battle[], read: (battle: Battle) => number) => rounded(sum(battles.map(read)) / battles.length);

type Builder = (seed: number, battle: number) => readonly UpgradeName[];

/** What a chooser holds by this battle of a run, if it has won the others and gathered the usual scrap. */
const chosenBy =
  (chooserFor: (seed: number) => Chooser): Builder =>
  (seed, battle) => {
    const chooser = chooserFor(seed);
    let run = soloRun(seed, { pool: Object.keys(LATEST_CATALOGUE.upgrades) });
    while (run.results.length + 1 < battle)
      run = toNextBattle(fight(run, 'won', [{ scrap: scrapOf(run.members[0]!) + USUAL_SCRAP }]), chooser);
    return run.members[0]!.seat.upgrades!;
  };
const atRandom = chosenBy(randomChooser);
const well = chosenBy(() => goodChooser());
const strongest: Builder = (seed, battle) => buildFor(seed, battle, 4, STRONGEST);

/** Each seed plays one of the rows with each builder's build, and the seeds take the rows in turn. */
function play(driver: Driver, rows: number[], ...builders: Builder[]): Battle[] {
  return SEEDS.flatMap((seed, nth) =>
    builders.map((builder) => {
      const battle = rows[nth % rows.length]!;
      const seats = [{ upgrades: [...builder(seed, battle)], scrap: USUAL_SCRAP }];
      return watchBattle(battleSetup(seed, battle, { seats }), driver);
    }),
  );
}

const lineOf = (battles: Battle[]) => ({
  won: Math.round(wins(battles)),
  seconds: Math.round(seconds(battles)),
  deaths: mean(battles, ({ state }) => state.seats[0]!.deaths),
  'base hits': mean(battles, ({ state }) => state.rules.baseHits - state.baseHitsLeft),
  alive: median(battles.flatMap(({ alive }) => alive)),
  peak: peak(battles),
  kills: Math.round(mean(battles, ({ kills }) => kills.all)),
  scrap: Math.round(mean(battles, ({ state }) => state.seats[0]!.scrap)),
  overtime: stalls(battles),
});

function stalls(battles: Battle[]) {
  return battles.filter(({ state }) => state.tick > overtimeOf(state)).length;
}

function tabulate(title: string, battles: Battle[]): void {
  const namesOf = ({ state: { setup, rules } }: Battle) => [setup.run!.battle, setup.level.boss ?? rules.goal];
  const names = [...new Set(battles.flatMap(namesOf))].sort();
  const named = (name: string | number) => battles.filter((battle) => namesOf(battle).includes(name));
  console.log(title);
  console.table(Object.fromEntries(names.map((name) => [name, lineOf(named(name))])));
}

const undecided = (battles: Battle[]) => battles.filter(({ state }) => !state.outcome).length;
const FROM_THIRD = ORDINARY.slice(2);

function idlers(driver: Driver, most: number) {
  const battles = play(driver, FROM_THIRD, atRandom, well);
  console.log(
    `${driver}: a median battle lasts ${Math.round(median(battles.map(({ state }) => state.tick / SECOND)))} s`,
  );
  return [
    atMost(`Won from battle 3, ${driver}, per cent`, wins(battles), most),
    atMost(`Never decided, ${driver}`, undecided(battles), 0),
  ];
}

function fairness(name: string, battles: Battle[]) {
  const deaths = battles.flatMap(({ warnings }) => warnings);
  const sudden = deaths.filter(({ ticks }) => ticks < SHORT_WARNING);
  console.log(`Of ${deaths.length} deaths, these were sudden: ${sudden.map(({ attacker }) => attacker).join(', ')}`);
  return [
    atMost(`Deaths with under 400 ms of warning, ${name}, per cent`, percent(sudden.length, deaths.length), 6),
    atMost(`Reach overtime, ${name}`, stalls(battles), 0),
  ];
}

const PARTS = {
  still: () => idlers('still', 5),
  sweeping: () => idlers('sweeping', 5),
  wanderer: () => idlers('wanderer', 30),
  regular() {
    const [scattered, focused] = [atRandom, well].map((builder) => play('regular', ORDINARY, builder));
    const battles = [...scattered, ...focused];
    tabulate('Regular', battles);
    console.table({ 'chosen at random': lineOf(scattered), 'chosen well': lineOf(focused) });
    const lengths = ORDINARY.map((row) => seconds(battles.filter(({ state }) => state.setup.run!.battle === row)));
    return [
      between('Live enemies, median', median(battles.flatMap(({ alive }) => alive)), 6, 36),
      between('Live enemies, a typical battle’s peak', peak(battles), 12, 36),
      between('Seconds of an ordinary battle', seconds(battles), 25, 45),
      between('Seconds of the shortest row', Math.min(...lengths), 25, 45),
      between('Seconds of the longest row', Math.max(...lengths), 25, 45),
      ...fairness('ordinary battles', battles),
    ];
  },
  bosses() {
    const battles = play('regular', BOSSES, atRandom, well);
    tabulate('Regular against bosses', battles);
    return [between('Seconds of a boss', seconds(battles), 45, 80), ...fairness('bosses', battles)];
  },
  strongest() {
    const battles = play('regular', ORDINARY.slice(6), strongest, well);
    tabulate('Regular with the strongest builds', battles);
    const near = percent(
      sum(battles.map(({ kills }) => kills.nearArrival)),
      sum(battles.map(({ kills }) => kills.all)),
    );
    return [atMost('Kills within 3 cells of arrival, strongest builds, per cent', near, 50)];
  },
  rookie() {
    const battles = play('rookie', ORDINARY, well);
    tabulate('Rookie', battles);
    return [atMost('Never decided, Rookie', undecided(battles), 0)];
  },
};

const targets = [];
for (const name of process.env.ONLY?.split(',') ?? Object.keys(PARTS))
  targets.push(...(await PARTS[name as keyof typeof PARTS]()));
report(targets);
