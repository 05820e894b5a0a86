import type { Page } from '@playwright/test';
import { createBattle, snapshotOf } from '../../../src/game/battle.ts';
import { startExpedition } from '../../../src/modes/expedition/expedition.ts';
import { afterBattle, planOf, setupOf, take, type Run } from '../../../src/modes/runs/run.ts';

function decide(run: Run, result: 'won' | 'lost') {
  const state = createBattle(setupOf(run));
  for (const seat of state.seats) seat.score += 9700;
  state.outcome = { result, cause: result === 'won' ? 'cleared' : 'base', tick: 2000, winners: [] };
  return Object.assign(state, { tick: 2300 });
}

/** An Expedition's saved battle, decided by decree or else unbegun. Everyone has taken the first of each hand of cards. */
export function lateRun(battle: number, result: 'won' | 'lost' | null, people = 1, seed = 1) {
  let run = startExpedition({ seed, rank: 1, crews: Array(people).fill({}) });
  while (run.results.length < battle - 1) {
    run = afterBattle(run, decide(run, 'won'));
    for (const [seat, { offer }] of run.members.entries()) run = take(run, seat, offer[0]!);
  }
  const { setup, ...plan } = planOf('expedition', run);
  const snapshot = snapshotOf(result ? decide(run, result) : createBattle(setup));
  const runs = plan.drivers.map(() => (result ? [0, snapshot.tick] : []));
  return { ...plan, id: `late ${battle} ${result}`, snapshot, recording: { runs } };
}

/** Makes it the only saved battle of a game that has been opened, and leaves the page blank. */
export async function storeBattle(page: Page, battle: object): Promise<void> {
  await page.evaluate(async (saved) => {
    const opening = indexedDB.open('tank-battle');
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction('records', 'readwrite');
    writing.objectStore('records').put({ version: 1, data: [saved], setAside: [] }, 'battles');
    await new Promise((written) => (writing.oncomplete = written));
  }, battle);
  await page.goto('about:blank');
}
