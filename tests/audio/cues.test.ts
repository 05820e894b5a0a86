import { expect, test } from 'vitest';
import { ambientCues, cuesOf, dangerOf } from '../../src/audio/later/cues.ts';
import { isWarning } from '../../src/audio/later/sounds.ts';
import { ACTIONS, isAiming } from '../../src/game/actions.ts';
import { NO_INPUT } from '../../src/game/input.ts';
import { isOver } from '../../src/game/outcome.ts';
import { step } from '../../src/game/step.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { botTrial } from '../levels/bot-trial.ts';

async function listenTo(stage, changes) {
  const heard = new Set();
  const dangers = new Set();
  let last;
  botTrial({ ...(await loadStage(stage)), ...changes }, stage, 1, {
    afterTick(state, events) {
      for (const cue of [...events.flatMap((event) => cuesOf(event, state)), ...ambientCues(state)]) heard.add(cue);
      last = state;
      dangers.add(dangerOf(state, [0]));
    },
  });
  while (last.outcome && !isOver(last))
    for (const event of step(last, [NO_INPUT])) cuesOf(event, last).forEach((cue) => heard.add(cue));
  return { heard: [...heard], dangers: [...dangers] };
}

test('every action that signals an attack has a warning of its own', () => {
  const events = ACTIONS.filter((action) => isAiming({ action })).map((action) =>
    action === 'lob' ? { type: 'hazardPlaced', kind: 'shell' } : { type: 'actionBegun', action },
  );
  const warnings = events.map((event) => cuesOf(event, null).find(isWarning));

  expect(warnings).not.toContain(undefined);
  expect(new Set(warnings).size).toBe(events.length);
});

test.each([
  ['sapper', ['sapperArrives', 'sapperBeep']],
  ['mortar', ['mortarArrives', 'launch', 'whistle', 'shellBlast']],
  ['sniper', ['sniperArrives', 'snipe', 'sniperShot']],
  ['miner', ['minerArrives', 'mineLaid', 'mineArmed']],
  ['shield', ['shieldArrives', 'shieldTurns']],
  ['commander', ['commanderArrives', 'link', 'linkBroken']],
  ['hover', ['hover']],
])('a battle against the %s sounds %j', async (kind, cues) => {
  const { heard } = await listenTo(1, { enemies: [{ kind, count: 12 }] });

  expect(heard).toEqual(expect.arrayContaining(cues));
});

test.each([
  ['demolish', ['factoryOpens', 'factoryHit', 'factoryDestroyed', 'demolished']],
  ['hold', ['countdown', 'held']],
  ['escort', ['lorryDrives']],
  ['clear', ['windUp', 'lastKill']],
])('the goal %s sounds %j', async (goal, cues) => {
  expect((await listenTo(1, { goal, holdSeconds: 30 })).heard).toEqual(expect.arrayContaining(cues));
});

test("a boss's fight is heard from its first charge to its death, and the music rises with its rage", async () => {
  const { heard, dangers } = await listenTo(7, {});

  expect(heard).toEqual(
    expect.arrayContaining(['aimCharge', 'charge', 'exposed', 'bossHit', 'rage', 'dying', 'bossDestroyed']),
  );
  expect(dangers).toEqual([1, 2]);
});
