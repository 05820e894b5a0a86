import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createBattle, restoreBattle, snapshotOf } from '../../../src/game/battle.ts';
import type { Setup } from '../../../src/game/setup.ts';
import { readLevelText } from '../../../src/levels/text.ts';
import { beginAttempt, DAY_MS } from '../../../src/modes/daily/history.ts';
import { defencePlan, defenceSetup } from '../../../src/modes/defence.ts';
import { startExpedition } from '../../../src/modes/expedition/expedition.ts';
import { PRICES } from '../../../src/modes/expedition/prices.ts';
import type { Plan } from '../../../src/modes/mode.ts';
import type { Rank } from '../../../src/modes/expedition/ranks.ts';
import { advance, afterBattle } from '../../../src/modes/runs/advance.ts';
import { planOf, setupOf } from '../../../src/modes/runs/battles.ts';
import { finishChoosing, safestDoor, skipToBattle } from '../../../src/modes/runs/default-choices.ts';
import type { Stop } from '../../../src/modes/runs/route.ts';
import { isInBattle, openDoors, withSeat } from '../../../src/modes/runs/run.ts';
import { putRecord, writeRecord } from './storage.ts';

const SEEDS_TO_TRY = 10;

function decide(setup: Setup, result: 'won' | 'lost') {
  const state = createBattle(setup);
  for (const [number, seat] of state.seats.entries()) {
    seat.score += 9700;
    for (const [place, cause] of ['gun', ...(setup.seats[number].upgrades ?? [])].entries())
      seat.damage[cause] = Math.ceil(40 / (place + 1));
  }
  state.outcome = { result, cause: result === 'won' ? 'cleared' : 'base', tick: 2000, winners: [] };
  return Object.assign(state, { tick: 2300 });
}

/** A battle as it is saved, decided by decree or else unbegun. */
export function savedBattle({ setup, ...plan }: Plan, result: 'won' | 'lost' | null) {
  const snapshot = snapshotOf(result ? decide(setup, result) : createBattle(setup));
  const runs = plan.drivers.map(() => (result ? [0, snapshot.tick] : []));
  return { ...plan, id: `${plan.mode} ${result}`, snapshot, recording: { runs } };
}

/** The campaign's last stage. */
export function ironKing(seed: number): Plan {
  const level = readLevelText(readFileSync('src/levels/stages/35.txt', 'utf8'));
  return defencePlan('campaign', {
    ...defenceSetup(level, { difficulty: 'normal', partner: 'none', seed }, 2),
    stage: 35,
  });
}

/** An Expedition's saved battle. Everyone has taken the first of each hand of cards, and the safest doors. */
export function lateRun(battle: number, result: 'won' | 'lost' | null, people = 1, seed = 1) {
  let run = startExpedition({ seed, rank: 1, crews: Array(people).fill({}) });
  while (run.results.length < battle - 1)
    run = skipToBattle({ ...afterBattle(run, decide(setupOf(run), 'won')), wentOn: run.results.length >= 14 });
  return { ...savedBattle(planOf('expedition', run), result), id: `late ${battle} ${result}` };
}

/** A won battle whose cards need the most room: every slot is full, and they complete sets and an evolution. */
export function tallestHand() {
  const battle = lateRun(9, 'won');
  const run = afterBattle(battle.data, restoreBattle(battle.snapshot));
  run.members[0].seat.upgrades = ['sentry', 'sentry', 'sentry', 'bunker', 'blast', 'twin', 'rapid', 'chain'];
  run.members[0].offer = ['airStrike', 'mason', 'incendiary'];
  return { ...battle, data: run };
}

/** Enough for a repair and any two cards on a shelf. */
export const PURSE = PRICES.repair + 3 * PRICES.rare;

interface Arrival {
  people?: number;
  rank?: Rank;
  /** The first battle after which to look. */
  from?: number;
}

/** A won battle whose run has taken its cards, and stands before a door of this kind with a `PURSE` and a base two hits short. */
export function beforeDoor(kind: Stop['kind'], { people = 1, rank = 1, from = 2 }: Arrival = {}, seed = 1) {
  let run = startExpedition({ seed, rank, crews: Array(people).fill({}) });
  let battle;
  while (run.results.length < run.length) {
    if (isInBattle(run)) battle = savedBattle(planOf('expedition', run), 'won');
    run = [...run.members.keys()].reduce(finishChoosing, afterBattle(run, restoreBattle(battle.snapshot)));
    if (run.results.length >= from && openDoors(run).some((door) => run.route[door].kind === kind)) {
      const data = [...run.members.keys()].reduce((rich, seat) => withSeat(rich, seat, { scrap: PURSE }), run);
      return { ...battle, data: { ...data, baseDamage: 2 } };
    }
    run = advance(run, { type: 'enter', stop: safestDoor(run) });
  }
  if (seed === SEEDS_TO_TRY) throw new Error(`No ${kind} lies on the way`);
  return beforeDoor(kind, { people, rank, from }, seed + 1);
}

/** The same, once it has gone through that door. */
export function atStop(kind: Stop['kind'], arrival?: Arrival) {
  const { data, ...battle } = beforeDoor(kind, arrival);
  const stop = openDoors(data).find((door) => data.route[door].kind === kind)!;
  return { ...battle, data: advance(data, { type: 'enter', stop }) };
}

/** Makes it the only saved battle of a game that has been opened, and leaves the page blank. */
export async function storeBattle(page: Page, battle: object): Promise<void> {
  await putRecord(page, 'runs', []);
  await writeRecord(page, 'battles', [battle]);
}

/** The same for a history in which the Daily was begun at noon on each of these days. */
export function storeDailies(page: Page, days: number[]): Promise<void> {
  const noons = days.map((day) => ({ time: (day + 0.5) * DAY_MS, zone: 0 }));
  return writeRecord(
    page,
    'daily-records',
    noons.reduce((records, noon) => beginAttempt(records, noon, 2), { attempts: {}, order: [] }),
  );
}
