import { expect, test } from 'vitest';
import { soundsOf } from '../../src/audio/event-sounds.ts';
import { createRecorder, mixDown } from '../../src/audio/mixdown.ts';
import { dangerOf } from '../../src/audio/music/battle-music.ts';
import { ROLES } from '../../src/audio/sounds/catalogue.ts';
import { WARNINGS } from '../../src/audio/sounds/warnings.ts';
import { silence } from '../../src/audio/synth/pcm.ts';
import { ACTIONS, isAiming } from '../../src/game/actions.ts';
import { NO_INPUT } from '../../src/game/input.ts';
import { isOver } from '../../src/game/outcome.ts';
import { step } from '../../src/game/step.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { botTrial } from '../levels/bot-trial.ts';
import { halfOctave, loudestOf, monoOf, WARNING_BANDS } from './measure.ts';

async function listenTo(stage, changes) {
  const recorder = createRecorder({ seats: [0] });
  const dangers = new Set();
  let last;
  botTrial({ ...(await loadStage(stage)), ...changes }, stage, 1, {
    afterTick(state, events) {
      recorder.onTick(state, events);
      last = state;
      dangers.add(dangerOf(state, [0]));
    },
  });
  while (last.outcome && !isOver(last)) recorder.onTick(last, step(last, [NO_INPUT]));
  return { heard: recorder.takes().map(({ sound }) => sound), dangers: [...dangers] };
}

test('every action that signals an attack has a warning of its own', () => {
  const events = ACTIONS.filter((action) => isAiming({ action })).map((action) =>
    action === 'lob' ? { type: 'hazardPlaced', kind: 'shell' } : { type: 'actionBegun', action },
  );
  const warnings = events.map((event) => soundsOf(event, null, [0]).find((sound) => sound in WARNINGS));

  expect(warnings).not.toContain(undefined);
  expect(new Set(warnings).size).toBe(events.length);
});

test.each([
  ['sapper', ['sapperArrives', 'sapperBeep']],
  ['mortar', ['mortarArrives', 'launch', 'whistle', 'shellBlast']],
  ['sniper', ['sniperArrives', 'snipe', 'enemy.sniper']],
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
    expect.arrayContaining(['entrance', 'aimCharge', 'charge', 'exposed', 'bossHit', 'rage', 'dying', 'bossDestroyed']),
  );
  expect(dangers).toEqual([1, 2]);
});

test('in a real battle, a warning is 10 dB over the guns, hits and blasts that sound as it begins', async () => {
  const recorder = createRecorder({ seats: [0] });
  botTrial(await loadStage(20), 20, 1, { afterTick: recorder.onTick });
  const takes = recorder.takes();
  const others = takes.filter(({ role }) => ROLES[role].ducks);
  const margins = takes
    // One that is cut short at once has lost its tank, and warns of nothing.
    .filter(({ role, at, until = Infinity }) => role === 'warning' && until > at + 0.05)
    .map((warning) => {
      const [signal, rest] = [[warning], others].map((heard) => monoOf(mixDown(heard, silence(0.2), warning.at)));
      const levels = WARNING_BANDS.map((hz) => loudestOf(halfOctave(hz, signal)));
      const level = Math.max(...levels);
      return level - loudestOf(halfOctave(WARNING_BANDS[levels.indexOf(level)], rest));
    });

  expect(margins.length).toBeGreaterThan(20);
  expect(Math.min(...margins)).toBeGreaterThan(10);
});
