import { expect, test } from 'vitest';
import { createLedger, type Holdings } from './ledger.ts';

const battle = { seed: 1, tick: 600, decided: false };
const another = { seed: 2, tick: 0, decided: false };
const HELD: Holdings = {
  scores: { 'normal 1': 2400 },
  levels: { yard: 5 },
  battles: [battle],
  checkpoint: battle,
  setAside: 0,
  deletions: 0,
};

test.each<[string, Partial<Holdings>, number]>([
  ['a record gone', { scores: {} }, 1],
  ['a worse record', { scores: { 'normal 1': 100 } }, 1],
  ['a level gone', { levels: {} }, 1],
  ['a level in an older version', { levels: { yard: 4 } }, 1],
  ['a battle gone', { battles: [] }, 1],
  ['a battle wound back', { battles: [{ ...battle, tick: 0 }] }, 1],
  ['something unreadable', { setAside: 1 }, 1],
  ['a level deleted', { levels: {}, deletions: 1 }, 0],
  ['a battle replaced', { battles: [another], checkpoint: another }, 0],
  ['a battle finished', { battles: [], checkpoint: { ...battle, decided: true } }, 0],
])('the random run weighs %s rightly', (_, changes, losses) => {
  expect(createLedger(HELD)({ ...HELD, ...changes })).toHaveLength(losses);
});
