import { describe, expect, test } from 'vitest';
import { EXPEDITION_HULLS } from '../../../src/game/kinds.ts';
import { LATEST_CATALOGUE } from '../../../src/game/upgrades/catalogue.ts';
import { TRAIT_NAMES } from '../../../src/game/upgrades/data/traits.ts';
import { TAGS } from '../../../src/game/upgrades/schema.ts';
import { EVENT_NAMES } from '../../../src/modes/expedition/events.ts';
import { RANKS } from '../../../src/modes/expedition/ranks.ts';
import { setupOf } from '../../../src/modes/runs/battles.ts';
import { withSeat, type Run } from '../../../src/modes/runs/run.ts';
import { FEATS } from '../../../src/play/garage/feats.ts';
import { measured, type Measure } from '../../../src/play/garage/measures.ts';
import { featsAhead, isOpen, recordOfRun } from '../../../src/play/garage/progress.ts';
import { recordOfBattle } from '../../../src/play/garage/battle-stats.ts';
import { EMPTY_GARAGE, mergeGarages } from '../../../src/play/garage/record.ts';
import { botBattle, holding, soloRun } from '../../modes/play-run.ts';
import { decided } from '../../modes/support.ts';
import { afterWins } from '../../modes/walk-run.ts';

const { upgrades, combinations } = LATEST_CATALOGUE;
const cards = (test) => Object.keys(upgrades).filter((name) => test(upgrades[name]));
const RELICS = cards(({ rarity }) => rarity === 'relic');
const ORDINARY = cards(({ rarity }) => rarity !== 'relic');
const only = (tag) => cards(({ tags }) => tags.join() === tag);
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

const START = soloRun(1);
const LAST = afterWins(START, 14);

/** A run as it entered a battle, and that battle once it is won. */
const won = (run: Run, seat = {}, change = (_state) => {}) => {
  const state = decided({ setup: setupOf(run) }, 'won', [seat]);
  change(state);
  return { run, state };
};
const SETUP = setupOf(START);
const withCards = (upgrades) => ({
  run: START,
  state: decided({ setup: { ...SETUP, seats: [{ ...SETUP.seats[0], upgrades }] } }, 'won'),
});
const victory = (hull: string, rank: number) =>
  won({ ...LAST, rank, members: [{ ...LAST.members[0], seat: { ...LAST.members[0].seat, hull } }] });

function garageAfter(battles, people = [0]) {
  return battles.reduce((before, { run, state }, serial) => {
    const garage = mergeGarages(before, recordOfBattle(serial, state, people, []));
    return mergeGarages(garage, recordOfRun(garage, state, people, run));
  }, EMPTY_GARAGE);
}

/** For each measure, the battles that bring it to exactly this figure. */
const WAYS: Record<Measure, (figure: number) => object[]> = {
  battles: (n) => [won(START, {}, (state) => (state.setup.run.battle = n))],
  kills: (kills) => [won(START, { kills })],
  dashHits: (dash) => [won(START, { damage: { dash, gun: 900 } })],
  allDashHits: (n) => [won(START, { damage: { dash: 1 } }), won(START, { damage: { dash: n - 1 } })],
  upgradeHits: (n) => [won(START, { damage: { gun: 900, dash: 900, chain: n - 1, fire2: 1 } })],
  scrap: (scrap) => [won(START, { scrap })],
  lives: (lives) => [won(START, { lives })],
  sets: (n) => [withCards([only('scrap')[0], ...TAGS.slice(0, n).flatMap((tag) => only(tag).slice(0, 2))])],
  largestSet: (n) => [withCards(cards(({ tags }) => tags.includes('fire')).slice(0, n))],
  relicsHeld: (n) => [withCards(RELICS.slice(0, n))],
  maxed: (n) => [
    withCards([
      RELICS[0],
      ...only('fire')
        .slice(0, n)
        .flatMap((name) => Array(upgrades[name].most).fill(name)),
    ]),
  ],
  cleanBoss: (n) => [won(afterWins(START, 4), { deaths: 1 - n }, ({ outcome }) => (outcome.cause = 'boss'))],
  lastHit: (n) => [won(START, {}, (state) => (state.baseHitsLeft = 2 - n))],
  noShots: (n) => [won(START, { kills: 5, shotsFired: 1 - n })],
  upgrades: (n) => ORDINARY.slice(0, n).map((name) => withCards([name, RELICS[0]])),
  relics: (n) => RELICS.slice(0, n).map((name) => withCards([name, ORDINARY[0]])),
  evolutions: (n) =>
    Object.values(combinations)
      .filter(({ secret }) => secret)
      .slice(0, n)
      .map(({ of }) => withCards(of)),
  events: (n) =>
    EVENT_NAMES.slice(0, n).map((event) => ({ ...won(START), run: { ...START, route: [{ kind: 'event', event }] } })),
  elites: (n) =>
    TRAIT_NAMES.slice(0, n).map((trait) =>
      won(START, {}, ({ setup }) => (setup.level = { ...setup.level, enemies: [{ trait }] })),
    ),
  rank: (n) => [won({ ...LAST, rank: 10, length: 20 }), ...RANKS.slice(0, n).map((rank) => victory('player', rank))],
  tanksWon: (n) => EXPEDITION_HULLS.slice(0, n).flatMap((hull) => [victory(hull, 1), victory(hull, 2)]),
  ranksWon: (n) => times(n, (index) => victory(EXPEDITION_HULLS[index % 12], 1 + Math.floor(index / 12))),
  ...Object.fromEntries(
    TAGS.map((tag) => [
      `${tag}Wins`,
      (n) => [withCards(only(tag).slice(0, 1)), ...Array(n).fill(withCards(only(tag).slice(0, 2)))],
    ]),
  ),
};

test.each(FEATS)('$reward.name comes at $measure $goal, and no sooner', ({ reward, measure, goal }) => {
  const [short, done] = [goal - 1, goal].map((figure) => garageAfter(WAYS[measure](figure)));
  expect([short, done].map((garage) => measured(garage, measure))).toEqual([goal - 1, goal]);
  expect([short, done].map((garage) => isOpen({ garage, parts: 0, rank: 1 }, reward))).toEqual([false, true]);
});

describe('a battle that bots fight', () => {
  const pair = holding(soloRun(3, { crews: [{}, { wingman: true }] }), ['twin']);
  const run = withSeat(pair, 0, { upgrades: ['chain', 'chain', 'blast'] });
  const state = botBattle(setupOf(run), 'regular');

  test('counts what the person did, and nothing of the wingman', () => {
    const garage = garageAfter([{ run, state }]);
    const { kills, scrap, damage } = state.seats[0];
    expect(kills * scrap).toBeGreaterThan(0);
    expect(garage.bests).toMatchObject({ battles: 1, kills, scrap, dashHits: damage.dash ?? 0 });
    expect(garage.bests.upgradeHits).toBeGreaterThan(0);
    expect(garage.found).toEqual(['tanks player', 'upgrades blast', 'upgrades chain']);
  });

  test('counts the better of two people', () => {
    expect(garageAfter([{ run, state }], [0, 1]).bests.kills).toBe(Math.max(...state.seats.map(({ kills }) => kills)));
  });
});

test('a loss, a Daily and a run with twists win no rank', () => {
  const { state } = won(LAST);
  const lost = { run: LAST, state: decided({ setup: setupOf(LAST) }, 'lost') };
  expect(
    garageAfter([lost, { run: { ...LAST, day: 1 }, state }, { run: { ...LAST, twists: ['fog'] }, state }]).wins,
  ).toEqual([]);
  expect(garageAfter([{ run: LAST, state }]).wins).toEqual(['player 1']);
});

test('the nearest feat comes first, and none whose reward parts have opened', () => {
  const ahead = featsAhead({ garage: garageAfter(WAYS.scrap(90)), parts: 4500, rank: 1 });
  const shares = ahead.map(({ measure, goal }) => measured(garageAfter(WAYS.scrap(90)), measure) / goal);
  expect(shares).toEqual([...shares].sort((one, other) => other - one));
  expect(shares[0]).toBeGreaterThan(0);
  expect(ahead).toHaveLength(FEATS.length - 12);
});
