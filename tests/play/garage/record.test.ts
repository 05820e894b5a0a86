import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../../src/bot/bot.ts';
import { EXPEDITION_HULLS } from '../../../src/game/kinds.ts';
import { isOver } from '../../../src/game/outcome.ts';
import { OPEN_UPGRADES, UPGRADE_NAMES } from '../../../src/game/upgrades/catalogue.ts';
import { stagePlan } from '../../../src/modes/campaign.ts';
import { EMPTY_GARAGE, lifetimeStats, mergeGarages } from '../../../src/play/garage/record.ts';
import { nextUnlock, PAINTS, PARTS, partsNeeded, UNLOCKS } from '../../../src/play/garage/unlocks.ts';
import { beginBattle, type SavedBattle } from '../../../src/play/local-match.ts';
import { openSession, type Session } from '../../../src/play/session.ts';
import { makeBackup, restoreBackup } from '../../../src/storage/backup.ts';
import { garageIn, openGarage, partsIn, unlockedUpgrades, watchForGarage } from '../../../src/storage/garage.ts';
import type { Saves } from '../../../src/storage/saves.ts';
import { keepForReview } from '../../../src/storage/unreviewed.ts';
import { options } from '../../modes/support.ts';
import { addWin, fillStorage, readRaw, reopen, useNewDevice } from '../../storage/support.ts';

const stageOne = async (serial: number, changes = {}): Promise<SavedBattle> => ({
  ...beginBattle(await stagePlan(1, { ...options(), seed: serial })),
  serial,
  ...changes,
});

const watched = (saves: Saves, battle: SavedBattle) =>
  openSession(battle, saves, { newSeed: () => 1, watch: (match) => watchForGarage(saves, match) });

/** As on a first visit. */
const unwatched = (saves: Saves, battle: SavedBattle) =>
  openSession(battle, saves, {
    newSeed: () => 1,
    watch: (match) => ({ onSave: () => keepForReview(saves.store, match.save()) }),
  });

function fight(session: Session, ticks = Infinity): Session {
  const { state, tick } = session.match;
  const bot = createBot(0, 'veteran', 1);
  while (!isOver(state) && state.tick < ticks) tick([botInput(bot, state)]);
  session.save();
  return session;
}

async function newTab(): Promise<Saves> {
  const saves = await reopen();
  await openGarage(saves);
  return saves;
}

const figuresIn = (saves: Saves) => lifetimeStats(garageIn(saves));
const restore = async (into: Saves, backup: string) => restoreBackup(into, new Blob([backup]));

test('a battle counts once, however often it is saved, and though two tabs finish it', async () => {
  const first = await newTab();
  const halfway = structuredClone(fight(await watched(first, await stageOne(5)), 1000).match.save());
  expect(figuresIn(await newTab())).toMatchObject({ battles: 1, wins: 0, ticks: 1000 });

  const { state } = fight(await watched(await newTab(), { ...halfway, id: 'one' })).match;
  fight(await watched(await newTab(), { ...halfway, id: 'other' }));
  const kills = state.rules.enemies.length;
  expect(figuresIn(await newTab())).toMatchObject({ battles: 1, wins: 1, kills, ticks: state.outcome!.tick });
});

test('another attempt with the same luck is another battle, and one that has hardly begun is none', async () => {
  const saves = await newTab();
  for (const serial of [1, 2]) fight(await watched(saves, await stageOne(5, { serial })));
  fight(await watched(saves, await stageOne(6)), 30);
  expect(figuresIn(saves)).toMatchObject({ battles: 2, wins: 2 });
});

test('the editor’s Try counts for nothing', async () => {
  const saves = await newTab();
  fight(await watched(saves, await stageOne(5, { mode: 'draft' })));
  expect(partsIn(saves)).toBe(0);
});

test('a battle that nothing watched earns the same later, on another visit', async () => {
  const live = await newTab();
  fight(await watched(live, await stageOne(5)));
  expect(garageIn(live).achievements).not.toEqual([]);
  await live.flush();

  useNewDevice();
  fight(await unwatched(await reopen(), await stageOne(5)));
  expect(garageIn(await newTab())).toEqual(garageIn(live));
  expect((await readRaw('unreviewed-battles')).data).toEqual([]);
});

test('it waits for as long as the Garage cannot be written, and is in a backup all the same', async () => {
  fight(await unwatched(await reopen(), await stageOne(5)));
  const saves = await reopen();
  const free = fillStorage();
  const backup = await makeBackup(saves);
  free();
  expect((await readRaw('unreviewed-battles')).data).toHaveLength(1);

  useNewDevice();
  const elsewhere = await newTab();
  await restore(elsewhere, backup);
  expect(figuresIn(elsewhere)).toMatchObject({ battles: 1, wins: 1 });
});

test('two devices that swap backups, over and over, count each battle once', async () => {
  const phone = await newTab();
  fight(await watched(phone, await stageOne(1)));
  await phone.flush();
  useNewDevice();
  const tablet = await newTab();
  await restore(tablet, await makeBackup(phone));
  fight(await watched(tablet, await stageOne(2)));
  fight(await watched(phone, await stageOne(3)));

  for (let round = 0; round < 2; round++) {
    await restore(phone, await makeBackup(tablet));
    await restore(tablet, await makeBackup(phone));
  }
  expect(figuresIn(phone).battles).toBe(3);
  expect(figuresIn(tablet)).toEqual(figuresIn(phone));
  expect(partsIn(tablet)).toBe(partsIn(phone));
});

test('merging gives the same figures in any order, and nothing more when repeated', () => {
  const figures = fc.array(fc.nat(50), { minLength: 6, maxLength: 6 });
  const garage = fc.dictionary(fc.nat(5).map(String), figures).map((battles) => ({ ...EMPTY_GARAGE, battles }));
  const property = fc.property(garage, garage, (one, other) => {
    const merged = mergeGarages(one, other);
    expect(mergeGarages(other, one)).toEqual(merged);
    expect(mergeGarages(merged, other)).toEqual(merged);
  });
  fc.assert(property, { seed: 1 });
});

test('a loss earns parts', async () => {
  const saves = await newTab();
  const { match } = await watched(saves, await stageOne(5));
  while (!isOver(match.state)) match.tick([0]);
  expect(match.state.outcome!.result).toBe('lost');
  expect(partsIn(saves)).toBe(PARTS.battle);
});

test('medals won before there was a Garage unlock things, once for all difficulties', async () => {
  const saves = await newTab();
  expect(unlockedUpgrades(saves)).toEqual(OPEN_UPGRADES);
  for (let stage = 1; stage <= 35; stage++)
    for (const difficulty of ['easy', 'hard'] as const) void addWin(saves, difficulty, stage, 1);
  expect(partsIn(saves)).toBe(35 * PARTS.medal);
  expect(unlockedUpgrades(saves)).toContain('seeker');
  expect(nextUnlock(partsIn(saves))).toEqual({ from: 350, unlock: { parts: 500, kind: 'paint', name: 'tiger' } });
});

test('everything that is locked comes once, at a rising total', () => {
  const locked = [
    ...PAINTS.slice(1),
    ...EXPEDITION_HULLS.slice(1),
    ...UPGRADE_NAMES.filter((name) => !OPEN_UPGRADES.includes(name)),
  ];
  expect(UNLOCKS.map(({ name }) => name).sort()).toEqual(locked.sort());
  expect(UNLOCKS.map(partsNeeded)).toEqual([...new Set(UNLOCKS.map(({ parts }) => parts))].sort((a, b) => a - b));
  expect(nextUnlock(UNLOCKS.at(-1)!.parts)).toBeNull();
});
