import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { SETUP } from '../../src/formats/setup.ts';
import { createBattle } from '../../src/game/battle.ts';
import { LATEST_CATALOGUE, levelOf, UPGRADES } from '../../src/game/upgrades/catalogue.ts';
import { TAGS } from '../../src/game/upgrades/schema.ts';
import { whyNotTaken } from '../../src/modes/expedition/bargains.ts';
import { EVENT_NAMES, EVENTS } from '../../src/modes/expedition/events.ts';
import { stepsOf } from '../../src/modes/expedition/map.ts';
import { threatAt } from '../../src/modes/expedition/doors.ts';
import { PASS_SCRAP, PRICES } from '../../src/modes/expedition/prices.ts';
import { baseHitsLeft } from '../../src/modes/expedition/rules.ts';
import { waresOf, whyNotBought } from '../../src/modes/expedition/shop.ts';
import { isRelic, slotsOf, slotted } from '../../src/modes/expedition/slots.ts';
import { advance, afterBattle, afterChoice, turnOf } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { finishChoosing } from '../../src/modes/runs/default-choices.ts';
import { isBattle } from '../../src/modes/runs/route.ts';
import * as runs from '../../src/modes/runs/run.ts';
import { EXPEDITION_RUN } from '../../src/modes/runs/schema.ts';
import { changesBuild, reroll, take } from './choices.ts';
import { choicesOpen } from './choosers/chooser.ts';
import { soloRun } from './play-run.ts';
import { decided } from './support.ts';
import { afterWins, fight } from './walk-run.ts';

const { compareProgress, hasEnded, isAtVictory, isBusy, isInBattle, isLost, isWon, openDoors, withSeat } = runs;

const CARDS = Object.keys(LATEST_CATALOGUE.upgrades);
const RELICS = CARDS.filter((card) => UPGRADES[card].rarity === 'relic');
const SIX = ['twin', 'rapid', 'blast', 'chain', 'sentry', 'drone'];
const me = (run) => run.members[0];
const choose = (run, choice) => afterChoice(run, 0, choice);
const pass = (run) => choose(run, { type: 'pass' });

/** The run on entering this stop, put behind the first door, with 100 scrap and a base that lacks two hits. */
function at(content, seat = {}, { seed = 1, ...changes } = {}) {
  const won = pass(fight(soloRun(seed, { pool: CARDS })));
  const route = won.route.with(1, { ...won.route[1], reward: undefined, ...content });
  const run = withSeat({ ...won, route, baseDamage: 2, ...changes }, 0, {
    scrap: 100,
    upgrades: ['twin', 'rapid', 'rapid'],
    ...seat,
  });
  return advance(run, { type: 'enter', stop: 1 });
}

describe('the map', () => {
  test.each([1, 2, 3, 4, 5])('of seed %i has three acts, and every way through one has five battles', (seed) => {
    const run = soloRun(seed, { rank: 2 * seed });
    const { route } = run;
    for (const act of [0, 1, 2]) {
      const steps = stepsOf(run, act).map((places) => places.map((place) => route[place]));
      expect(steps.at(-1).map(({ kind }) => kind)).toEqual(['boss']);
      expect(
        steps.filter((stops) => stops.some(isBattle)).map((stops) => stops.every(isBattle) && stops[0].battle),
      ).toEqual([1, 2, 3, 4, 5].map((battle) => 5 * act + battle));
      expect(steps.flat().map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['elite', 'shop', 'repair', 'event']),
      );
    }
    for (const { doors, step } of route.slice(0, -1)) {
      expect(doors.every((door) => route[door].step === step + 1)).toBe(true);
      expect(route[doors[0]].kind === 'boss' ? [1] : [2, 3]).toContain(doors.length);
    }
    expect(new Set(route.flatMap(({ doors }) => doors)).size).toBe(route.length - 1);
    const events = route.flatMap(({ event }) => event ?? []);
    expect(new Set(events).size).toBe(events.length);
    expect(isInBattle(run)).toBe(true);
  });

  test('a door shows the battle that is behind it, and each has its own map', () => {
    const run = pass(fight(afterWins(soloRun(3), 6)));
    const waiting = {
      ...run,
      route: run.route.map((stop, place) =>
        place === run.path.at(-1) ? { ...stop, doors: stepsOf(run, 1)[3] } : stop,
      ),
    };
    const maps = openDoors(waiting).map((stop) => {
      const { level, run: battle } = setupOf(advance(waiting, { type: 'enter', stop }));
      const { objective, traits, specialists, danger } = threatAt(waiting, waiting.route[stop]);
      expect(battle.objective).toBe(objective);
      expect(new Set(level.enemies.flatMap(({ trait }) => trait ?? []))).toEqual(new Set(traits));
      expect(level.enemies.map(({ kind }) => kind)).toEqual(expect.arrayContaining(specialists));
      expect(danger).toBe(waiting.route[stop].kind === 'elite' ? 2 : 1);
      return level.cells.join();
    });
    expect(new Set(maps).size).toBe(3);
  });
});

describe('a won battle', () => {
  const offerAfter = (content, seat) => me(fight(at(content, seat))).offer;

  test.each(TAGS)('behind a door of %s deals cards with that tag', (reward) => {
    expect(offerAfter({ reward }).map((card) => UPGRADES[card].tags.includes(reward))).toEqual([true, true, true]);
  });

  test('pays the reward on its door', () => {
    expect(offerAfter({ reward: 'rare' }).map((card) => UPGRADES[card].rarity)).toEqual(['rare', 'rare', 'rare']);
    expect(offerAfter({ reward: 'level' }, { upgrades: SIX }).filter((card) => SIX.includes(card))).toHaveLength(3);
    expect(me(fight(at({ reward: 'bounty' })))).toMatchObject({ seat: { scrap: 125 }, offer: { length: 3 } });
  });

  test('against elites earns one of two relics, which takes no slot and cannot be sold', () => {
    const run = fight(at({ kind: 'elite', reward: 'relic' }, { upgrades: SIX }));
    expect(me(run).offer.filter((card) => RELICS.includes(card))).toHaveLength(2);
    const [relic] = me(run).offer;
    const taken = take(run, 0, relic);
    expect([me(taken).seat.upgrades, slotted(taken, 0), isBusy(me(taken))]).toEqual([[...SIX, relic], SIX, false]);
    expect(choose(taken, { type: 'sell', card: relic })).toBe(taken);
  });

  test('deals a tank that has no gun no upgrade for one, even as it sets out', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const run = soloRun(seed, { crews: [{ hull: 'rhino' }], pool: CARDS });
      const cards = [...me(run).seat.upgrades, ...me(fight(run)).offer];
      expect(cards.filter((card) => ['twin', 'rebound', 'blast', 'chain', 'carom'].includes(card))).toEqual([]);
    }
  });

  test('against a boss earns a relic and then a level', () => {
    const run = fight(afterWins(soloRun(1, { pool: CARDS }), 4));
    expect(UPGRADES[me(run).offer[0]].rarity).toBe('relic');
    expect(me(pass(run)).offer.filter((card) => me(run).seat.upgrades.includes(card))).toHaveLength(3);
  });

  test('carries on its scrap, the base’s damage and what dealt the damage', () => {
    let run = soloRun(1);
    for (const damage of [{ gun: 5 }, { gun: 2, dash: 1 }]) {
      const state = decided({ setup: setupOf(run) }, 'won', [{ damage }]);
      state.seats[0].scrap += 20;
      state.baseHitsLeft -= 1;
      run = pass(afterBattle(run, state));
      if (run.results.length === 1) run = advance(run, { type: 'enter', stop: 1 });
    }
    expect(me(run).damage).toEqual({ gun: 7, dash: 1 });
    const next = createBattle(setupOf(run, 3));
    expect([next.baseHitsLeft, next.seats[0].scrap]).toEqual([4, me(run).seat.scrap]);
    expect(me(run).seat.scrap).toBeGreaterThanOrEqual(40 + 2 * PASS_SCRAP);
  });
});

describe('cards', () => {
  test('with six slots full, a new card needs a sale, and one card of a hand needs none', () => {
    for (const seed of [1, 2, 3, 4, 5, 6])
      expect(SIX).toContain(me(fight(at({}, { upgrades: SIX }, { seed }))).offer[0]);
    const run = fight(at({ reward: 'rare' }, { upgrades: [...SIX, 'twin'] }));
    const card = me(run).offer.find((each) => !SIX.includes(each));
    for (const sell of [undefined, card, 'mines']) expect(choose(run, { type: 'take', card, sell })).toBe(run);
    expect(me(choose(run, { type: 'take', card, sell: 'twin' })).seat).toMatchObject({
      upgrades: [...SIX.slice(1), card],
      scrap: 116,
    });
  });

  test('rerolls are free while they last, and then dearer each time', () => {
    let run = fight(at({}, { scrap: 110 }));
    const left = [1, 2].map(() => {
      const { offer } = me(run);
      run = reroll(run, 0);
      expect(new Set([...offer, ...me(run).offer]).size).toBe(6);
      return me(run).seat.scrap;
    });
    expect(left).toEqual([110, 70]);
    run = reroll(run, 0);
    expect([me(run).seat.scrap, reroll(run, 0) === run]).toEqual([10, true]);
  });
});

describe('a shop', () => {
  const buy = (run, kind) =>
    choose(run, { type: 'buy', ware: waresOf(run, 0).findIndex((ware) => ware.kind === kind) });

  test('sells levels, cards and a life once each, and two taps at once buy one thing', () => {
    const run = at({ kind: 'shop' }, { scrap: 200 });
    const wares = waresOf(run, 0);
    expect(
      wares
        .slice(0, 2)
        .map(({ card }) => card)
        .sort(),
    ).toEqual(['rapid', 'twin']);
    const taps = [2, 3].map((ware) => ({ type: 'buy', ware, ...turnOf(run, 0) }));
    const bought = taps.reduce(advance, run);
    expect(me(bought).seat).toMatchObject({
      scrap: 200 - wares[2].price,
      upgrades: ['twin', 'rapid', 'rapid', wares[2].card],
    });
    expect(choose(bought, { type: 'buy', ware: 2 })).toBe(bought);
    const alive = reroll(buy(run, 'life'), 0);
    expect([me(alive).seat.lives, buy(alive, 'life') === alive]).toEqual([4, true]);
    expect(waresOf(alive, 0).filter(({ card }) => card && wares.some((ware) => ware.card === card))).toEqual([]);
  });

  test('mends the base a hit at a time until it is whole, and gives no credit', () => {
    const mended = buy(buy(at({ kind: 'shop' }), 'repair'), 'repair');
    expect([mended.baseDamage, me(mended).seat.scrap]).toEqual([0, 100 - 2 * PRICES.repair]);
    expect([whyNotBought(mended, 0, waresOf(mended, 0).at(-1)), buy(mended, 'repair') === mended]).toEqual([
      'needless',
      true,
    ]);
    const poor = at({ kind: 'shop' }, { scrap: PRICES.life - 1 });
    expect(buy(poor, 'life')).toBe(poor);
    expect(me(buy(choose(poor, { type: 'sell', card: 'twin' }), 'life')).seat).toMatchObject({ lives: 4, scrap: 7 });
  });

  test('keeps the doors shut until it is left, unless it is closed', () => {
    const run = at({ kind: 'shop' });
    expect([run, pass(run), at({ kind: 'closedShop' })].map((each) => openDoors(each).length > 0)).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('bargains', () => {
  const HELD = ['twin', 'rapid', 'rapid', RELICS[0]];

  /** All that striking one has changed, as the next battle or hand has it. */
  function changesBy(content, option, seed = 1) {
    const before = at(content, { upgrades: HELD }, { seed, curses: ['rust'] });
    const after = choose(before, { type: 'bargain', option });
    expect(choose(after, { type: 'bargain', option })).toBe(after);
    const read = (run) => {
      const { scrap, lives, upgrades } = me(run).seat;
      const [hand] = me(run).offer.length > 1 ? me(run).hands : [];
      const { rerolls } = me(run);
      return {
        scrap,
        lives,
        base: baseHitsLeft(run),
        held: upgrades.length,
        hand,
        rerolls,
        slots: slotsOf(run, 0),
        curses: run.curses.join(),
        omen: run.omens[0],
      };
    };
    return Object.fromEntries(Object.entries(read(after)).filter(([name, value]) => value !== read(before)[name]));
  }

  // From 100 scrap, 3 lives, 4 of the base's 6 hits and 4 cards. A gamble lists both of its ends.
  const OUTCOMES = {
    collector: [
      { base: 2, hand: 'rare' },
      { base: 3, scrap: 135 },
    ],
    vending: [{ scrap: 85, hand: 'any' }, [{ hand: 'rare' }, { base: 3 }]],
    dud: [[{ hand: 'relic' }, { lives: 2 }], { scrap: 115 }],
    recruiter: [
      { scrap: 70, lives: 4 },
      { scrap: 170, lives: 2 },
    ],
    shortcut: [
      { scrap: 140, omen: 'fog' },
      { scrap: 90, omen: 'lull' },
    ],
    parade: [{ held: 6, omen: 'ambush' }, { rerolls: 3 }],
    museum: [
      { held: 3, hand: 'relic' },
      { scrap: 80, hand: 'level' },
    ],
    banker: [
      { scrap: 160, curses: 'rust,inflation' },
      { scrap: 180, curses: 'rust,raids' },
    ],
    welder: [
      { base: 1, slots: 7 },
      { scrap: 80, omen: 'plated' },
    ],
    goats: [
      { base: 3, lives: 4 },
      { scrap: 90, base: 6 },
    ],
    lightning: [{ base: 3, hand: 'storm' }, [{ held: 6 }, { held: 3 }]],
    barbecue: [
      { scrap: 85, hand: 'fire' },
      { scrap: 85, hand: 'frost' },
    ],
    inspector: [
      { scrap: 50, curses: '' },
      { scrap: 130, base: 6, held: 3 },
    ],
    radio: [{ omen: 'veterans', hand: 'rare' }, { omen: 'lull' }],
    well: [[{ scrap: 150 }, { scrap: 75 }], { scrap: 0, held: 6 }],
    crate: [{ curses: 'rust,haste', hand: 'relic' }, { scrap: 120 }],
    pawnshop: [
      { scrap: 210, held: 3 },
      { scrap: 20, hand: 'relic' },
    ],
    school: [
      { lives: 2, held: 7 },
      { scrap: 85, hand: 'ram' },
    ],
  };

  test.each(EVENT_NAMES)('the event %s keeps its terms', (event) => {
    for (const [option, outcome] of OUTCOMES[event].entries()) {
      const seeds = Array.isArray(outcome) ? [1, 2, 3, 4, 5, 6] : [1];
      const seen = new Map(
        seeds
          .map((seed) => changesBy({ kind: 'event', event }, option, seed))
          .map((each) => [JSON.stringify(each), each]),
      );
      expect(new Set(seen.values())).toEqual(new Set([outcome].flat()));
    }
    const left = pass(at({ kind: 'event', event }));
    expect([me(left).seat.scrap, openDoors(left).length > 0]).toEqual([100, true]);
  });

  test('a repair does one job', () => {
    expect([0, 1, 2].map((option) => changesBy({ kind: 'repair' }, option))).toEqual([
      { base: 6 },
      { lives: 4 },
      { held: 5 },
    ]);
  });

  test.each([
    ['recruiter', 1, { lives: 1 }, {}, 'tooDear'],
    ['dud', 0, { lives: 1 }, {}, 'tooDear'],
    ['collector', 0, {}, { baseDamage: 4 }, 'tooDear'],
    ['vending', 0, { scrap: 14 }, {}, 'tooDear'],
    ['well', 1, { scrap: 0 }, {}, 'tooDear'],
    ['pawnshop', 0, {}, {}, 'tooDear'],
    ['goats', 1, {}, { baseDamage: 0 }, 'needless'],
    ['inspector', 0, {}, {}, 'needless'],
    ['school', 0, { upgrades: [] }, {}, 'needless'],
  ])('%s refuses its bargain %i to %j with %j', (event, option, seat, changes, reason) => {
    const run = at({ kind: 'event', event }, seat, changes);
    expect([whyNotTaken(run, 0, EVENTS[event][option]), choose(run, { type: 'bargain', option }) === run]).toEqual([
      reason,
      true,
    ]);
  });
});

describe('endless play', () => {
  test('begins at a victory that is stored once it is left', () => {
    const won = fight(afterWins(soloRun(1), 14));
    const goneOn = choose(won, { type: 'goOn' });
    expect([isWon(won), hasEnded(won), isAtVictory(won), isAtVictory(goneOn)]).toEqual([true, false, true, false]);
    expect(compareProgress(goneOn, won)).toBeGreaterThan(0);
    const chosen = finishChoosing(goneOn, 0);
    expect(openDoors(chosen).map((door) => chosen.route[door].kind)).toEqual(['curse', 'curse', 'curse']);
  });

  test('ends even for a tank that wins every battle untouched', () => {
    const run = afterWins(soloRun(1), 44);
    expect(createBattle(setupOf({ ...run, members: soloRun(1).members })).baseHitsLeft).toBe(1);
    const last = fight(run);
    expect([hasEnded(last), isLost(last), isBusy(me(last))]).toEqual([true, false, false]);
  });

  test('does not follow a run of one act', () => {
    const run = fight(afterWins(soloRun(1, { acts: 1, crews: [{ hull: 'hare' }], twists: ['windfall'] }), 4));
    expect([isWon(run), hasEnded(run), me(run).seat.hull]).toEqual([true, true, 'hare']);
  });
});

test('whatever is done in whatever order, a run stays sound, can go on, and reads back the same', () => {
  const kinds = new Set();
  const crews = fc.constantFrom([{}], [{ hull: 'rhino' }, {}], [{ hull: 'magpie' }, { wingman: true }]);
  const dice = fc.array(fc.nat(), { minLength: 200, maxLength: 200 });
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), crews, dice, (seed, rank, seats, rolls) => {
    let run = soloRun(seed, { rank, crews: seats, pool: CARDS });
    for (const [turn, roll] of rolls.entries()) {
      if (hasEnded(run)) break;
      const seat = turn % seats.length;
      const choices = [
        ...choicesOpen(run, seat),
        { type: 'pass' },
        { type: 'reroll' },
        { type: 'buy', ware: 9 },
        { type: 'sell', card: slotted(run, seat)[roll % 9] ?? 'twin' },
      ];
      let actions = choices.map((choice) => ({ ...choice, ...turnOf(run, seat) }));
      if (openDoors(run).length > 0)
        actions = [actions.at(-1), ...[0, ...openDoors(run)].map((stop) => ({ type: 'enter', stop }))];
      if (isInBattle(run)) {
        const setup = setupOf(run);
        expect(v.safeParse(SETUP, setup).issues).toBeUndefined();
        const state = decided({ setup }, 'won', [{ scrap: run.members[0].seat.scrap + (roll % 60) }]);
        state.baseHitsLeft = Math.max(state.baseHitsLeft - (roll % 2), 1);
        actions = [{ type: 'fought', decided: state }];
      }
      const action = actions[(roll + turn) % actions.length];
      const before = run;
      run = advance(before, action);
      if (run === before) continue;
      const reloaded = v.parse(EXPEDITION_RUN, JSON.parse(JSON.stringify(before)));
      expect(advance(reloaded, action)).toEqual(run);
      expect(advance(run, action)).toBe(run);
      expect(compareProgress(run, before)).toBeGreaterThan(0);
      expect(hasEnded(run) || baseHitsLeft(run) > 0).toBe(true);
      expect(hasEnded(run) || isInBattle(run) || run.members.some(isBusy) || openDoors(run).length > 0).toBe(true);
      for (const [each, { seat: own, offer, hands = [] }] of run.members.entries()) {
        expect(
          Math.min(own.scrap, own.lives - 1, slotsOf(run, each) - slotted(run, each).length),
        ).toBeGreaterThanOrEqual(0);
        expect(own.upgrades.filter((card) => levelOf(own.upgrades, card) > UPGRADES[card].most)).toEqual([]);
        expect([offer.length > 0, offer.filter((card) => !changesBuild(run, each, card))]).toEqual([
          hands.length > 0,
          [],
        ]);
        if (own.wingman) expect(own.upgrades.filter((card) => isRelic(run, card))).toEqual([]);
      }
      kinds.add(runs.stopOf(run).kind);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(kinds.size).toBe(8);
});
