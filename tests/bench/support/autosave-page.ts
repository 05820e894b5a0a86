import { DIRECTIONS } from '../../../src/game/geometry.ts';
import { makeInput } from '../../../src/game/input.ts';
import { oneIn, randomBelow } from '../../../src/game/random.ts';
import { TICKS_PER_SECOND } from '../../../src/game/units.ts';
import { loadStage } from '../../../src/levels/stages.ts';
import { levelPlan } from '../../../src/modes/level.ts';
import { beginBattle, resume } from '../../../src/play/local-match.ts';
import { openSaves } from '../../../src/storage/saves.ts';

const SAVES = 200;

/** Runs in the browser. The mean milliseconds of the once-a-second save, in a battle that has lasted this long. */
export async function timeAutosave(seconds: number) {
  const saves = await openSaves((trouble) => reportError(trouble));
  const practice = { ...(await loadStage(1)), enemies: [] };
  const match = await resume(beginBattle(levelPlan(practice, { difficulty: 'normal', partner: 'none', seed: 1 })));
  const thumbs = { random: 1 };
  let [steering, firing] = [0, false];
  // Five turns and six taps a second.
  function play(duration: number) {
    for (let tick = 0; tick < duration * TICKS_PER_SECOND; tick++) {
      if (oneIn(thumbs, 12)) steering = randomBelow(thumbs, DIRECTIONS.length);
      if (oneIn(thumbs, 5)) firing = !firing;
      match.tick([makeInput(DIRECTIONS[steering]!, firing)]);
    }
  }

  play(seconds);
  await saves.saveBattle(match.save());
  const mean = { mainThread: 0, untilWritten: 0 };
  for (let save = 0; save < SAVES; save++) {
    play(1);
    const start = performance.now();
    saves.autosave(match.save());
    // Transactions run in order: this one opens just after the save has handed its data over, and answers after it.
    await saves.store.transact('readonly', (table) => {
      mean.mainThread += (performance.now() - start) / SAVES;
      return new Promise((resolve) => (table.get('nothing').onsuccess = resolve));
    });
    mean.untilWritten += (performance.now() - start) / SAVES;
  }
  return mean;
}
