import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botInput, createBot } from '../../../src/bot/bot.ts';
import { EXPEDITION_HULLS } from '../../../src/game/kinds.ts';
import { isOver } from '../../../src/game/outcome.ts';
import { LATEST_CATALOGUE, OPEN_UPGRADES, UPGRADE_NAMES } from '../../../src/game/upgrades/catalogue.ts';
import { stagePlan } from '../../../src/modes/campaign.ts';
import { FEATS } from '../../../src/play/garage/feats.ts';
import { openUpgrades } from '../../../src/play/garage/progress.ts';
import { EMPTY_GARAGE, isPacked, lifetimeStats, mergeGarages } from '../../../src/play/garage/record.ts';
import { nextUnlock, PAINTS, PARTS, partsNeeded, UNLOCKS } from '../../../src/play/garage/unlocks.ts';
import { beginBattle, type SavedBattle } from '../../../src/play/local-match.ts';
import { openSession, type Session } from '../../../src/play/session.ts';
import { makeBackup, restoreBackup } from '../../../src/storage/backup.ts';
import { garageIn, partsIn, progressIn, watchForGarage } from '../../../src/storage/garage.ts';
import type { Saves } from '../../../src/storage/saves.ts';
import { options } from '../../modes/support.ts';
import { addWin, envelope, fillStorage, readRaw, reopen, useNewDevice, writeRaw } from '../../storage/support.ts';

const stageOne = async (serial: number, changes = {}): Promise<SavedBattle> => ({
  ...beginBattle(await stagePlan(1, { ...options(), seed: serial })),
  serial,
  ...changes,
});

const watched = (saves: Saves, battle: SavedBattle) =>
  openSession(battle, saves, { newSeed: () => 1, watch: (match) => watchForGarage(saves, match) });

function fight(session: Session, ticks = Infinity): Session {
  const { state, tick } = session.match;
  const bot = createBot(0, 'veteran', 1);
  while (!isOver(state) && state.tick < ticks) tick([botInput(bot, state)]);
  session.save();
  return session;
}

/** What a first visit to 2.1.0 left, if it could not fetch the Garage. */
async function leaveUnreviewed(...others: unknown[]) {
  const { match } = fight(await openSession(await stageOne(5), await reopen(), { newSeed: () => 1 }));
  await writeRaw('unreviewed-battles', envelope([match.save(), ...others]));
}

const figuresIn = (saves: Saves) => lifetimeStats(garageIn(saves));
const restore = async (into: Saves, backup: string) => restoreBackup(into, new Blob([backup]));

test('a battle counts once, however often it is saved, and though two tabs finish it', async () => {
  const first = await reopen();
  const halfway = structuredClone(fight(await watched(first, await stageOne(5)), 1000).match.save());
  expect(figuresIn(await reopen())).toMatchObject({ battles: 1, wins: 0, ticks: 1000 });

  const { state } = fight(await watched(await reopen(), { ...halfway, id: 'one' })).match;
  fight(await watched(await reopen(), { ...halfway, id: 'other' }));
  const kills = state.rules.enemies.length;
  expect(figuresIn(await reopen())).toMatchObject({ battles: 1, wins: 1, kills, ticks: state.outcome!.tick });
});

test('another attempt with the same luck is another battle, and one that has hardly begun is none', async () => {
  const saves = await reopen();
  for (const serial of [1, 2]) fight(await watched(saves, await stageOne(5, { serial })));
  fight(await watched(saves, await stageOne(6)), 30);
  expect(figuresIn(saves)).toMatchObject({ battles: 2, wins: 2 });
});

test('the editor’s Try counts for nothing', async () => {
  const saves = await reopen();
  fight(await watched(saves, await stageOne(5, { mode: 'draft' })));
  expect(partsIn(saves)).toBe(0);
});

test('a battle that 2.1.0 left unreviewed earns the same as a watched one, and its record goes', async () => {
  const live = await reopen();
  fight(await watched(live, await stageOne(5)));
  expect(garageIn(live).achievements).not.toEqual([]);
  await live.flush();

  useNewDevice();
  await leaveUnreviewed();
  expect(garageIn(await reopen())).toEqual(garageIn(live));
  expect(await readRaw('unreviewed-battles')).toBeUndefined();
  expect(garageIn(await reopen())).toEqual(garageIn(live));
});

test('an unreadable battle beside it is kept', async () => {
  await leaveUnreviewed({ id: 'torn' });
  expect(figuresIn(await reopen())).toMatchObject({ battles: 1, wins: 1 });
  expect(await readRaw('unreviewed-battles')).toEqual(envelope([], [{ id: 'torn' }]));
});

test('it waits for as long as the Garage cannot be written, and is in a backup all the same', async () => {
  await leaveUnreviewed();
  const free = fillStorage();
  const backup = await makeBackup(await reopen());
  free();
  expect((await readRaw('unreviewed-battles')).data).toHaveLength(1);

  useNewDevice();
  const elsewhere = await reopen();
  await restore(elsewhere, backup);
  expect(figuresIn(elsewhere)).toMatchObject({ battles: 1, wins: 1 });
});

test('two devices that swap backups, over and over, count each battle once', async () => {
  const phone = await reopen();
  fight(await watched(phone, await stageOne(1)));
  await phone.flush();
  useNewDevice();
  const tablet = await reopen();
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
  const saves = await reopen();
  const { match } = await watched(saves, await stageOne(5));
  while (!isOver(match.state)) match.tick([0]);
  expect(match.state.outcome!.result).toBe('lost');
  expect(partsIn(saves)).toBe(PARTS.battle);
});

test('medals won before there was a Garage unlock things, once for all difficulties', async () => {
  const saves = await reopen();
  expect(openUpgrades(progressIn(saves))).toEqual(OPEN_UPGRADES);
  for (let stage = 1; stage <= 35; stage++)
    for (const difficulty of ['easy', 'hard'] as const) void addWin(saves, difficulty, stage, 1);
  expect(partsIn(saves)).toBe(35 * PARTS.medal);
  expect(openUpgrades(progressIn(saves))).toContain('seeker');
  expect(nextUnlock(partsIn(saves))).toEqual({ from: 350, unlock: { parts: 500, kind: 'paint', name: 'tiger' } });
});

test('everything that is locked has one feat, or is a paint, and parts unlock at rising totals', () => {
  const locked = [
    ...PAINTS.slice(1),
    ...EXPEDITION_HULLS.slice(1),
    ...UPGRADE_NAMES.filter((name) => LATEST_CATALOGUE.upgrades[name]?.locked),
  ];
  const paints = UNLOCKS.filter(({ kind }) => kind === 'paint');
  expect([...paints, ...FEATS.map(({ reward }) => reward)].map(({ name }) => name).sort()).toEqual(locked.sort());
  expect(UNLOCKS.map(partsNeeded)).toEqual([...new Set(UNLOCKS.map(({ parts }) => parts))].sort((a, b) => a - b));
  expect(nextUnlock(UNLOCKS.at(-1)!.parts)).toBeNull();
});

test('a statistic that an older backup lacks is kept', () => {
  const ours = { ...EMPTY_GARAGE, battles: { 7: [100, 1, 2, 0, 0, 0, 9] } };
  expect(mergeGarages(ours, { battles: { 7: [120, 1, 2, 0, 0, 0] } }).battles).toEqual({ 7: [120, 1, 2, 0, 0, 0, 9] });
});

test('years of battles are packed, and each still counts once when it is resumed or restored', () => {
  const many = (from: number, count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [from + index, [60, 1, 2, 0, 0, 0]]));
  const backup = mergeGarages(EMPTY_GARAGE, { battles: many(0, 500) });
  expect(backup.battles).toEqual({});
  const resumed = mergeGarages(backup, { battles: { 7: [90, 1, 5, 0, 0, 0] } });
  expect(lifetimeStats(resumed)).toMatchObject({ battles: 500, kills: 1003 });
  const later = mergeGarages(resumed, { battles: many(400, 400) });
  expect(lifetimeStats(later)).toMatchObject({ battles: 800, kills: 1603 });
  expect(mergeGarages(later, backup)).toEqual(later);
  expect(lifetimeStats(mergeGarages(backup, later))).toEqual(lifetimeStats(later));
  expect([later.packed, '1,,2;', '1,"2";'].map(isPacked)).toEqual([true, false, false]);
});
