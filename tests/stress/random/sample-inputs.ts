import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { writeLink } from '../../../src/formats/link.ts';
import { startExpedition } from '../../../src/modes/expedition/expedition.ts';
import { writeSeed } from '../../../src/modes/expedition/seed-link.ts';
import { DUEL, openField } from '../../e2e/support/battle.ts';
import { levelLink } from '../../e2e/support/game.ts';

const REPLAY = 'tests/released/1.0.0/classic-hard.tankreplay';

/** A gate just above an open base, so that it is soon over. */
const ROUT = openField('name: Rout\nenemies: 9 power\nlives: 1\npace: 35', { '20,12': 'E' });

const hashOf = (level: string) => levelLink(level).replace(/^[^#]*/, '');

export const BOSS_FIGHT = hashOf(openField('name: King\nboss: king\nenemies: 4 sapper, 4 mortar\nlives: 9'));

export const SEED_LINK = `#seed=${writeSeed(startExpedition({ seed: 7, rank: 4, crews: [{ hull: 'crab' }] }))}`;

const fileOf = (path: string) => ({
  name: basename(path),
  mimeType: 'application/octet-stream',
  buffer: readFileSync(path),
});

function backupWithoutSettings(path: string) {
  const file = fileOf(path);
  const backup = JSON.parse(file.buffer.toString());
  delete backup.records.settings; // They name a server for rooms.
  return { ...file, buffer: Buffer.from(JSON.stringify(backup)) };
}

/** It holds every record, and an Expedition that is on its cards. */
export const BACKUP = backupWithoutSettings('tests/released/2.0.0/backup-every-record.json');

export const CHALLENGE: string = JSON.parse(readFileSync('tests/released/2.0.0/links.json', 'utf8')).challenges[0].link;

/** Whole and broken, for any dialog that asks for a file. */
export const FILES = [
  BACKUP,
  backupWithoutSettings('tests/released/1.0.0/backup-every-setting.json'),
  ...[REPLAY, 'src/levels/fields/courtyard.txt', 'public/icons/icon-192.png', 'LICENSE'].map(fileOf),
];

/** For any field. None is an address. */
export const WORDS = [
  '',
  ' ',
  '7',
  '1234 5678',
  '-1',
  '999999',
  'Iron Duke',
  '坦克 🚀',
  '<b>"&\'</b>',
  'W W '.repeat(40),
  DUEL,
  ROUT,
];

/** Links into the game, whole and broken. */
export const HASHES = [
  hashOf(DUEL),
  hashOf(ROUT),
  hashOf(ROUT),
  hashOf(DUEL).slice(0, -9),
  writeLink('replay', new Uint8Array(readFileSync(REPLAY))),
  BOSS_FIGHT,
  '#replay=AAAA',
  CHALLENGE,
  CHALLENGE.slice(0, -40),
  '#expedition',
  '#daily',
  '#daily=2026-03-09',
  '#daily=2026-02-30',
  '#weekly',
  '#weekly=2027-03-08',
  '#weekly=soon',
  SEED_LINK,
  SEED_LINK.slice(0, -3),
  '#garage',
  '#garage=feats',
  '#garage=collection',
  '#garage=history',
  '#friends',
  '#install',
  '#editor=draft',
  '#room=12345678',
  '#nowhere',
];

export const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyD KeyK ShiftLeft Space Enter Tab Escape KeyP KeyM Digit3 Control+KeyZ'.split(
    ' ',
  );

export const SIZES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];
