import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { isOver } from '../../src/game/outcome.ts';
import { highestOpenRank } from '../../src/modes/expedition/records.ts';
import { readSeed } from '../../src/modes/expedition/seed-link.ts';
import { planOf } from '../../src/modes/runs/battles.ts';
import { summaryOf } from '../../src/modes/runs/summary.ts';
import { keyOf, newsIn } from '../../src/play/garage/news.ts';
import { isOpen } from '../../src/play/garage/progress.ts';
import { UNLOCKS } from '../../src/play/garage/unlocks.ts';
import { beginBattle } from '../../src/play/local-match.ts';
import { openSession } from '../../src/play/session.ts';
import { makeBackup, restoreBackup } from '../../src/storage/backup.ts';
import { addToGarage, garageIn, progressIn, watchForGarage } from '../../src/storage/garage.ts';
import { loadPastRuns, MOST_PAST_RUNS, withPastRuns } from '../../src/storage/run-history.ts';
import { soloRun } from '../modes/play-run.ts';
import { envelope, reopen, useNewDevice, writeRaw } from './support.ts';

const watched = (saves, battle) =>
  openSession(battle, saves, { newSeed: () => 1, watch: (match) => watchForGarage(saves, match) });

test('a run’s battle counts once, through a reload, a second tab and a backup', async () => {
  const saves = await reopen();
  const { match } = await watched(saves, { ...beginBattle(planOf('expedition', soloRun(3))), serial: 7 });
  const bot = createBot(0, 'veteran', 1);
  while (!isOver(match.state)) match.tick([botInput(bot, match.state)]);
  await vi.waitFor(async () => expect(await loadPastRuns(saves.store)).toHaveLength(1));
  const [history, garage] = [await loadPastRuns(saves.store), garageIn(saves)];
  expect(history[0].summary).toMatchObject({ seed: 3, battles: 1, won: false });
  expect(readSeed(history[0].source.link)).toMatchObject({ seed: 3, hull: 'player' });
  expect(garage.bests).toMatchObject({ battles: 1, kills: match.state.seats[0].kills });

  for (const tab of [await reopen(), await reopen()]) await watched(tab, tab.battles.expedition);
  const backup = new Blob([await makeBackup(await reopen())]);
  useNewDevice();
  const other = await reopen();
  expect(await restoreBackup(other, backup)).toMatchObject({ added: { history: 1, garage: 1 } });
  expect((await restoreBackup(other, backup)).added).toEqual({});
  expect(garageIn(other)).toEqual(garage);
  expect(await loadPastRuns(other.store)).toEqual(history);
});

const SUMMARY = summaryOf(soloRun(1));
const past = (id: number, ticks = 0) => ({
  id: `${id}`,
  mode: 'expedition',
  at: 10 * id + ticks,
  source: null,
  summary: { ...SUMMARY, ticks },
});

test('histories merge in any order to the latest runs, each as far as it came', () => {
  const history = fc.array(
    fc.tuple(fc.nat(90), fc.nat(3)).map(([id, ticks]) => past(id, ticks)),
    { maxLength: 60, size: 'max' },
  );
  fc.assert(
    fc.property(history, history, (one, other) => {
      const merged = withPastRuns(withPastRuns([], one), other);
      expect(withPastRuns(withPastRuns([], other), one)).toEqual(merged);
      expect(withPastRuns(merged, one)).toEqual(merged);
      expect(merged).toHaveLength(Math.min(new Set([...one, ...other].map(({ id }) => id)).size, MOST_PAST_RUNS));
    }),
    { seed: 1, numRuns: 15 },
  );
  expect(withPastRuns([past(1, 3)], [past(2), past(1, 2)])).toEqual([past(2), past(1, 3)]);
});

test('a damaged run is set aside, and costs the others nothing', async () => {
  await writeRaw('history', envelope([past(2), { id: 'torn' }, past(1)]));
  expect(await loadPastRuns((await reopen()).store)).toEqual([past(2), past(1)]);
});

const RELEASED = ['2.0.0', '2.1.0'].flatMap((release) =>
  readdirSync(`tests/released/${release}`)
    .filter((file) => file.startsWith('backup'))
    .map((file) => `tests/released/${release}/${file}`),
);

test.each(RELEASED)('what %s had opened stays open, and is not announced again', async (path) => {
  const { records } = JSON.parse(readFileSync(path, 'utf8'));
  const saves = await reopen();
  await restoreBackup(saves, new Blob([readFileSync(path)]));
  const progress = progressIn(saves);
  const shown = records.garage?.data.seen.parts ?? 0;
  expect(progress.parts).toBeGreaterThanOrEqual(shown);
  expect(UNLOCKS.filter((unlock) => isOpen(progress, unlock))).toEqual(
    UNLOCKS.filter(({ parts }) => parts <= progress.parts),
  );
  expect(progress.rank).toBe(highestOpenRank(records['expedition-records'].data));
  const due = UNLOCKS.filter(({ parts }) => parts > shown && parts <= progress.parts);
  const news = newsIn(progress).filter(({ kind }) => kind !== 'achievement');
  expect(news.map(keyOf).sort()).toEqual(due.map(keyOf).sort());
});

test('a rank that an earlier release opened is no news when the one below is won again', async () => {
  const saves = await reopen();
  await saves.changeRecords('expedition', () => ({ 'solo 1': { score: 1, upgrades: [], battles: 15, ticks: 1 } }));
  await watched(saves, beginBattle(planOf('expedition', soloRun(3))));
  await addToGarage(saves.store, { wins: ['player 1'] });
  expect(newsIn(progressIn(saves)).map(keyOf)).not.toContain('rank 2');
  await addToGarage(saves.store, { wins: ['player 2'] });
  expect(newsIn(progressIn(saves)).map(keyOf)).toContain('rank 3');
});
