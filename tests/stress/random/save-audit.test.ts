import { expect, test } from 'vitest';
import { startExpedition } from '../../../src/modes/expedition/expedition.ts';
import { afterChoice } from '../../../src/modes/runs/advance.ts';
import { skipToBattle } from '../../../src/modes/runs/default-choices.ts';
import { withSeat, type Run } from '../../../src/modes/runs/run.ts';
import { afterWins, fight } from '../../modes/walk-run.ts';
import { unaskedChanges, type Asked, type Stored } from './save-audit.ts';

const battle = { mode: 'campaign', seed: 1, tick: 600, hasProgress: true };
const onCards = { mode: 'expedition', seed: 3, tick: 2000, hasProgress: true, run: { id: '5', battle: 2 } };
const inNextBattle = (id: string) => ({ battles: [battle, { ...onCards, seed: 4, tick: 0, run: { id, battle: 3 } }] });

const entered = afterWins(startExpedition({ seed: 5, rank: 1, crews: [{}] }), 1);
const run = fight(entered);
const withRun = (later: Run) => ({ runs: { 'expedition 5': later } });

const STORED: Stored = {
  scores: { 'normal 1': 2400 },
  challenges: ['ann-1'],
  replays: ['7-600-1'],
  pastRuns: 1,
  levels: { yard: { updatedAt: 5, text: 'Yard' } },
  binned: ['fort'],
  battles: [battle, onCards, { mode: 'arena', seed: 2, tick: 0, hasProgress: false }],
  ...withRun(run),
  settings: { gameSpeed: 1 },
  setAside: 0,
};

const ASKED: Record<string, Asked> = {
  nothing: { change: false, removal: false },
  'a press': { change: true, removal: false },
  'a yes': { change: true, removal: true },
};

test.each<[string, Partial<Stored>, string | undefined]>([
  ['a record gone', { scores: {} }, undefined],
  ['a worse record', { scores: { 'normal 1': 100 } }, undefined],
  ['a level gone', { levels: {} }, undefined],
  ['a level in an older version', { levels: { yard: { updatedAt: 4, text: 'Old' } } }, undefined],
  ['something unreadable', { setAside: 1 }, undefined],
  ['a past run gone', { pastRuns: 0 }, undefined],
  ['a battle gone', { battles: [] }, 'a yes'],
  ['a battle wound back', { battles: [{ ...battle, tick: 0 }, onCards] }, 'a yes'],
  ['a run with an upgrade fewer', withRun(withSeat(run, 0, { upgrades: [] })), undefined],
  ['a run wound back', withRun(entered), undefined],
  ['a run gone', { runs: {} }, 'a yes'],
  ['another run', inNextBattle('6'), 'a yes'],
  ['a challenge gone', { challenges: [] }, 'a yes'],
  ['a card taken', { ...withRun(skipToBattle(run)), ...inNextBattle('5') }, 'a press'],
  ['a reroll spent', withRun(afterChoice(run, 0, { type: 'reroll' })), 'a press'],
  ['a kept replay gone', { replays: [] }, 'a press'],
  ['the bin emptied', { binned: [] }, 'a yes'],
  ['a level put in the bin', { levels: {}, binned: ['yard', 'fort'] }, 'a press'],
  ['a level saved again', { levels: { yard: { updatedAt: 6, text: 'New' } } }, 'a press'],
  ['a setting changed', { settings: { gameSpeed: 0.55 } }, 'a press'],
  ['a setting added', { settings: { gameSpeed: 1, muted: true } }, 'a press'],
  ['a battle played on, and an untouched one gone', { battles: [{ ...battle, tick: 900 }, onCards] }, 'nothing'],
])('the random run knows the least that excuses %s', (_, changes, least) => {
  const excuses = (name: string) => unaskedChanges(STORED, { ...STORED, ...changes }, ASKED[name]!).length === 0;
  expect(Object.keys(ASKED).find(excuses)).toBe(least);
});
