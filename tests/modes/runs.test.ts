import * as v from 'valibot';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SETUP } from '../../src/formats/setup.ts';
import { createBattle, snapshotOf } from '../../src/game/battle.ts';
import { isOver } from '../../src/game/outcome.ts';
import { step } from '../../src/game/step.ts';
import { catalogueOf, levelOf, UPGRADE_NAMES } from '../../src/game/upgrades/catalogue.ts';
import { findProblems } from '../../src/levels/problems.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { attemptPlan, daily, startDaily } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { TWIST_NAMES, twistOn } from '../../src/modes/daily/twists.ts';
import { expedition, expeditionPlan } from '../../src/modes/expedition/expedition.ts';
import { highestOpenRank } from '../../src/modes/expedition/records.ts';
import { MODES } from '../../src/modes/modes.ts';
import { advance, afterBattle, turnOf } from '../../src/modes/runs/advance.ts';
import { planOf, setupOf } from '../../src/modes/runs/battles.ts';
import { skipToBattle } from '../../src/modes/runs/default-choices.ts';
import { atStartOf, hasEnded, isChoosing, isWon, openDoors } from '../../src/modes/runs/run.ts';
import { reroll, take } from './choices.ts';
import { courseIn } from '../../src/modes/runs/course.ts';
import { beginBattle } from '../../src/play/local-match.ts';
import { openSession } from '../../src/play/session.ts';
import { decodeReplayLink, encodeReplayLink } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { createRecording, record as recordTick } from '../../src/replay/recording.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { makeBackup, restoreBackup } from '../../src/storage/backup.ts';
import { BATTLE } from '../../src/storage/battle-schema.ts';
import { envelope, readRaw, reopen, useNewDevice, writeRaw } from '../storage/support.ts';
import { holding, soloRun } from './play-run.ts';
import { decided, options } from './support.ts';
import { afterWins, fight } from './walk-run.ts';

const UPGRADES_OF_3 = Object.keys(catalogueOf({ edition: 3 }).upgrades);
const DAY = Date.parse('2026-01-01') / DAY_MS;

const takeFirst = (run) => run.members.reduce((taken, { offer }, seat) => take(taken, seat, offer[0]), run);
/** An Expedition as 2.1.0 began it. */
function straightRun(seed, { rank = 1, pool = UPGRADES_OF_3, hull = 'player' } = {}) {
  const [{ seat, ...member }] = startDaily(DAY).members;
  const members = [{ ...member, rerolls: 3, seat: { ...seat, hull, upgrades: ['twin'] } }];
  return { ...atStartOf(15), id: `${seed}`, edition: 3, seed, rank, pool, isEndless: true, members };
}
const apartFromSeats = (run) => ({ ...setupOf(run, 2), seats: null });

function expectSound(setup) {
  expect(v.parse(SETUP, setup)).toEqual(setup);
  expect(readLevelText(writeLevelText(setup.level))).toEqual(setup.level);
  expect(findProblems(setup.level).filter(({ serious }) => serious)).toEqual([]);
}

test.each([soloRun, straightRun])('a %o has a boss every fifth battle and five sceneries, and goes on', (start) => {
  const run = start(3);
  const setups = Array.from({ length: 20 }, (_, index) => setupOf(run, index + 1));
  expect(setups.flatMap(({ level, run: { battle } }) => (level.boss ? [battle] : []))).toEqual([5, 10, 15, 20]);
  expect(setups.map(({ run: { scenery } }) => scenery).join('')).toBe('00011122233344400011');
  expect(new Set(setups.map(({ level }) => level.cells.join())).size).toBe(20);
  [...setups, ...[99, 100, 5000].map((battle) => setupOf(start(4, { rank: 5 }), battle))].forEach(expectSound);

  const won = fight(afterWins(run, 14));
  expect([isWon(won), hasEnded(won), isChoosing(won)]).toEqual([true, false, true]);
});

const crews = [{ hull: 'tortoise' }, { wingman: true }];

test.each([
  ...[1, 5, 10].map((rank) => soloRun(rank, { rank, crews, pool: UPGRADE_NAMES })),
  ...[1, 5].map((rank) => straightRun(rank, { rank })),
])('every battle of edition $edition and rank $rank can be stored and read again, far into endless play', (run) => {
  const idle = run.members.map(() => 0);
  // By then every figure of the course has reached its ceiling.
  for (let battle = 1; battle <= 150 && !hasEnded(run); battle++) {
    const { setup, ...plan } = planOf('expedition', run);
    const state = createBattle(setup);
    const recording = createRecording(idle.length);
    while (state.tick < 2) {
      recordTick(recording, idle);
      step(state, idle);
    }
    const saved = { ...plan, id: 'run', snapshot: snapshotOf(state), recording };
    expect(v.safeParse(BATTLE, saved).issues, `battle ${battle}`).toBeUndefined();
    run = skipToBattle(afterBattle(run, decided({ setup }, 'won')));
  }
});

test('on a straight route, each rank changes the battles of the one before', () => {
  const battles = [1, 2, 3, 4, 5].map((rank) => JSON.stringify(setupOf(straightRun(1, { rank }), 7)));
  expect(new Set(battles).size).toBe(5);
});

test('no pick, reroll or way of winning changes the maps, and no way of winning changes the cards', () => {
  const calm = fight(soloRun(5));
  const narrow = fight(soloRun(5), 'won', [{ lives: 1, deaths: 3, score: 4000 }]);
  expect(narrow.members[0].offer).toEqual(calm.members[0].offer);
  expect(apartFromSeats(takeFirst(reroll(narrow, 0)))).toEqual(apartFromSeats(takeFirst(calm)));
  expect(setupOf(narrow).seats[0]).toMatchObject({ lives: 1, score: 4000 });
});

test('on a straight route, a reroll deals three other cards, three times a run', () => {
  let run = fight(straightRun(6));
  for (const left of [2, 1, 0]) {
    const { offer } = run.members[0];
    run = reroll(run, 0);
    expect(run.members[0].rerolls).toBe(left);
    expect(new Set([...offer, ...run.members[0].offer]).size).toBe(6);
  }
  expect(reroll(run, 0)).toBe(run);
});

test('only a card on offer is taken, once, and a straight run that holds everything goes on without cards', () => {
  let run = straightRun(7, { pool: ['rear', 'hover', 'plating'], hull: 'skimmer' });
  expect(take(fight(run), 0, 'drone').members[0].seat.upgrades).not.toContain('drone');
  run = afterWins(run, 4);
  expect(run.members[0].seat.upgrades.slice(1).sort()).toEqual(['plating', 'plating', 'rear']);
  expect(isChoosing(fight(run))).toBe(false);

  const { upgrades } = afterWins(straightRun(8), 70).members[0].seat;
  const { upgrades: all } = catalogueOf({ edition: 3 });
  expect(UPGRADES_OF_3.filter((name) => levelOf(upgrades, name) !== all[name].most)).toEqual([]);
});

test('an action that is repeated, stale or not allowed changes nothing', () => {
  const start = soloRun(6, { crews: [{}, {}] });
  const win = { type: 'fought', decided: decided({ setup: setupOf(start) }, 'won') };
  const dealt = advance(start, win);
  const again = { type: 'reroll', ...turnOf(dealt, 0) };
  const partners = { type: 'take', card: dealt.members[1].offer[0], ...turnOf(dealt, 1) };
  const rerolled = advance(dealt, again);
  const unseen = { type: 'take', card: rerolled.members[0].offer[0], ...turnOf(dealt, 0) };
  for (const action of [win, again, unseen, { type: 'enter', stop: 1 }, { ...again, seat: 5 }])
    expect(advance(rerolled, action)).toBe(rerolled);

  // One player's choice does not make the other's stale.
  const next = skipToBattle(advance(rerolled, partners));
  expect(next.members[1].seat.upgrades.at(-1)).toBe(partners.card);
  const later = fight(next);
  for (const run of [next, later]) for (const action of [win, partners]) expect(advance(run, action)).toBe(run);
});

test('at a fork the run waits for one of its doors', () => {
  const route = [[1, 1, 2], [2, 3], [2, 3], [3]].map(([battle, ...doors]) => ({ kind: 'battle', battle, doors }));
  const waiting = takeFirst(fight({ ...soloRun(1), route }));
  expect(openDoors(waiting)).toEqual([1, 2]);
  expect(advance(waiting, { type: 'enter', stop: 3 })).toBe(waiting);
  const entered = advance(waiting, { type: 'enter', stop: 2 });
  expect(advance(entered, { type: 'enter', stop: 1 })).toBe(entered);
  expect(skipToBattle(fight(entered)).path).toEqual([0, 2, 3]);
});

test('an edition replaces entries of a course from then on, and leaves the rest', () => {
  const first = { battles: { 1: 'one', 2: 'two' }, drops: ['star'] };
  const changes = { 3: { battles: { 2: 'harder' } }, 4: { drops: [] } };
  expect(courseIn(2, first, changes)).toEqual(first);
  expect(courseIn(4, first, changes)).toEqual({ battles: { 1: 'one', 2: 'harder' }, drops: [] });
});

test('two people each have their own cards, a wingman picks by itself, and a fallen partner returns', () => {
  const start = (partner) => expeditionPlan({ ...MODES.expedition.choices, partner, seed: 9 }).data;
  const pair = fight(start('person'), 'won', [{}, { lives: 0 }]);
  expect(pair.members[0].offer).not.toEqual(pair.members[1].offer);
  expect(isChoosing(take(pair, 0, pair.members[0].offer[0]))).toBe(true);
  expect(pair.members[1].seat.lives).toBe(1);
  expect(fight(start('wingman')).members[1]).toMatchObject({ offer: [], seat: { upgrades: { length: 2 } } });
});

test('a loss ends the run, and a restart is a new run or practice', async () => {
  const plan = planOf('expedition', afterWins(soloRun(1), 3));
  expect(expedition.runAfter(plan.data, decided(plan, 'lost'))).toBeNull();
  const again = await expedition.restart(plan, options(MODES.expedition.choices));
  expect(again.data).toMatchObject({ seed: 7, results: [] });
  const scored = attemptPlan({ time: DAY * DAY_MS, zone: 0 });
  expect(await daily.restart(scored, options({ difficulty: 'easy' }))).toMatchObject({
    mode: 'practice',
    setup: scored.setup,
  });
});

test('the records keep the best of every run, once, and a win opens the next rank', () => {
  const record = (records, run, result, score) => {
    const plan = planOf('expedition', run);
    return expedition.record(records, decided(plan, result, [{ score }]), plan);
  };
  const last = afterWins(soloRun(1), 14);
  const lost = record({}, holding(last, ['ram']), 'lost', 9000);
  const won = record(lost, last, 'won', 5000);
  expect(won).toEqual({ 'solo 1': { score: 9000, upgrades: ['ram'], battles: 15, ticks: 9000 } });
  expect(record(won, last, 'won', 5000)).toEqual(won);
  expect([lost, won].map((records) => highestOpenRank(records))).toEqual([1, 2]);
});

async function winBattle(saves, plan) {
  const session = await openSession(beginBattle(plan), saves, { newSeed: () => 8 });
  const { match } = session;
  const bot = createBot(0, 'veteran', 1);
  session.save();
  while (!isOver(match.state)) match.tick([botInput(bot, match.state)]);
  expect(match.state.outcome.result).toBe('won');
  return session;
}

test('a won battle has a replay, and its cards survive a reload and a backup', async () => {
  const saves = await reopen();
  const session = await winBattle(saves, planOf('expedition', soloRun(2)));
  const { state, recording, plan } = session.match;
  const replay = await decodeReplayLink(await encodeReplayLink(createReplay(state, recording)));
  expect(replay.setup).toEqual(plan.setup);
  expect(rerun(replay).seats).toEqual(state.seats);

  await saves.changeRun('expedition', plan.data, (run) => reroll(run, 0));
  const dealt = reroll(afterBattle(plan.data, state), 0);
  const backup = new Blob([await makeBackup(saves)]);
  expect((await reopen()).runs.expedition).toEqual(dealt);

  await saves.changeRun('expedition', dealt, skipToBattle);
  await saves.saveBattle(beginBattle(planOf('expedition', saves.runs.expedition)), session.match.id);
  const laterBackup = new Blob([await makeBackup(saves)]);
  expect((await restoreBackup(saves, backup)).furtherOn).toEqual([]);

  useNewDevice();
  const elsewhere = await reopen();
  await restoreBackup(elsewhere, backup);
  expect(elsewhere.runs.expedition).toEqual(dealt);
  expect(elsewhere.records.expedition['solo 1'].battles).toBe(1);
  const { furtherOn } = await restoreBackup(elsewhere, laterBackup);
  expect(furtherOn.map(({ snapshot }) => snapshot.setup.run.battle)).toEqual([2]);
});

test('of two tabs at one hand of cards, the first to choose counts', async () => {
  const one = await reopen();
  await winBattle(one, planOf('expedition', soloRun(2)));
  await one.flush();
  const other = await reopen();
  const dealt = other.runs.expedition;
  const [first, second] = dealt.members[0].offer;
  const pick = (tab, card) =>
    tab.changeRun('expedition', dealt, (run) => advance(run, { type: 'take', card, ...turnOf(dealt, 0) }));
  await pick(one, first);
  await pick(other, second);
  for (const tab of [other, await reopen()]) expect(tab.runs.expedition).toEqual(take(dealt, 0, first));
});

test('a run outlives its battle, also in a backup, until a new run takes its place', async () => {
  const saves = await reopen();
  const { match } = await winBattle(saves, planOf('expedition', soloRun(2)));
  await saves.deleteBattle('expedition', match.id);
  const backup = new Blob([await makeBackup(saves)]);
  useNewDevice();
  const elsewhere = await reopen();
  expect((await restoreBackup(elsewhere, backup)).added.battles).toBe(1);
  expect((await reopen()).runs.expedition).toEqual(afterBattle(match.plan.data, match.state));
  await elsewhere.saveBattle(beginBattle(planOf('expedition', soloRun(3))));
  expect((await readRaw('runs')).data.map(({ run }) => run.seed)).toEqual([3]);
});

test('a lost run is deleted with its battle', async () => {
  const saves = await reopen();
  const plan = planOf('expedition', soloRun(2));
  const battle = { ...beginBattle(plan), snapshot: { ...snapshotOf(decided(plan, 'lost')), tick: 5000 } };
  await openSession(battle, saves, { newSeed: () => 8 });
  await saves.flush();
  expect([saves.runs.expedition, (await reopen()).runs.expedition]).toEqual([null, null]);
});

test('a run that has left its route is set aside, and its battle still continues', async () => {
  const run = soloRun(2);
  await (await reopen()).saveBattle(beginBattle(planOf('expedition', run)));
  const astray = { mode: 'expedition', run: { ...run, path: [0, 9] } };
  await writeRaw('runs', envelope([astray, null]));
  expect((await reopen()).runs.expedition).toEqual(run);
  expect((await readRaw('runs')).setAside).toEqual([astray, null]);
});

test('the Daily keeps edition 2 until 2 January 2027', () => {
  const editionOn = (date) => startDaily(Date.parse(date) / DAY_MS).edition;
  expect(['2026-12-31', '2027-01-01', '2027-01-02', '2030-01-01'].map(editionOn)).toEqual([2, 2, 4, 4]);
});

test('a Daily is stored with its edition, and reaches another device in a backup', async () => {
  const day = Array.from({ length: 16 }, (_, later) => DAY + later).find((each) => twistOn(each) === 'arsenal');
  const saves = await reopen();
  await winBattle(saves, attemptPlan({ time: day * DAY_MS, zone: 60 }));
  const backup = new Blob([await makeBackup(saves)]);
  useNewDevice();
  const elsewhere = await reopen();
  await restoreBackup(elsewhere, backup);
  expect(elsewhere.records.daily.attempts[day]).toMatchObject({ edition: 2, ended: false, results: [{ won: true }] });
  expect(elsewhere.runs.daily).toEqual(saves.runs.daily);
});

test('every twist comes round, rests at least eight days, and makes sound battles', () => {
  const days = Array.from({ length: 160 }, (_, later) => DAY + later);
  for (const twist of TWIST_NAMES) {
    const own = days.filter((day) => twistOn(day) === twist);
    expect(own.length).toBeGreaterThanOrEqual(9);
    for (const [turn, day] of own.slice(1).entries()) expect(day - own[turn]).toBeGreaterThan(8);
    for (const battle of [1, 2, 3, 4, 5]) expectSound(setupOf(startDaily(own[0]), battle));
  }
});
