import { BOSS_KINDS, ENEMY_KINDS } from '../../game/kinds.ts';
import { LEVEL_GOALS, RULE_SET_NAMES } from '../../game/rule-sets.ts';
import { KEYS } from '../../levels/header.ts';
import { plainLine } from '../../levels/sanitise.ts';
import type { Place } from '../../levels/refusal.ts';
import { excerpt, showCharacter, showChoices, showSize, type Words } from './wording.ts';

const quote = (text: string) => `“${excerpt(text)}”`;
const oneOf = (words: readonly string[]) => showChoices(words, ', ', 'or');
const at = ({ row, column }: Place) => `Map row ${row}, column ${column}:`;
const named = (marker: string) =>
  ({ H: 'the base (H)', E: 'a gate (E)', L: 'the lorry (L)', D: 'the depot (D)' })[marker] ?? `start ${marker}`;

export const ENGLISH: Words = {
  noMap: 'No map was found. A level needs rows of map characters, such as ..##..@@',
  mapSize: ({ columns, rows, min, max }) =>
    `The map is ${columns} by ${rows} cells. Each side must be ${min} to ${max}.`,
  unknownCell: (fault) =>
    `${at(fault)} ${fault.found === ' ' ? 'a space' : showCharacter(fault.found)} is not a map character. Use . # @ ~ % - T * H E L D or 1 to 8.`,
  rowLength: (fault) => `${at(fault)} this row is ${fault.length} long and should be ${fault.expected}.`,
  markerOverlap: (fault) => `${at(fault)} ${named(fault.marker)} overlaps another marker. Each covers 2 by 2 cells.`,
  markerOverEdge: (fault) => `${at(fault)} ${named(fault.marker)} hangs over the edge. It covers 2 by 2 cells.`,
  markerRepeated: (fault) => `${at(fault)} ${named(fault.marker)} appears a second time. There can be only one.`,
  markerIncomplete: (fault) =>
    `${at(fault)} ${named(fault.marker)} is incomplete. Write it in all four cells, or in the top-left one alone.`,
  markerNeedsGoal: (fault) =>
    `${at(fault)} ${named(fault.marker)} belongs only in a level with the line “goal: escort”.`,
  unknownKey: ({ key }) => `Unknown key ${quote(key)}. The keys are ${KEYS.join(', ')}.`,
  repeatedKey: ({ key }) => `The key ${quote(key)} appears twice. Keep one.`,
  badNumber: ({ key, found, min, max }) =>
    `${quote(key)} must be a whole number from ${min} to ${max}, not ${quote(found)}.`,
  unknownRules: ({ found }) => `Unknown rules ${quote(found)}. Use ${oneOf(RULE_SET_NAMES)}.`,
  unknownGoal: ({ found }) =>
    `Unknown goal ${quote(found)}. Use ${oneOf(LEVEL_GOALS)}. Only hold takes a time, as in “hold 90”, and a boss has a line of its own, as in “boss: king”.`,
  unknownBoss: ({ found }) => `Unknown boss ${quote(found)}. Use ${oneOf(BOSS_KINDS)}.`,
  bossWithGoal: ({ found }) =>
    `A level with a boss is won by destroying it, so it cannot have the goal ${quote(found)} too. Keep one.`,
  badEnemies: ({ found }) =>
    `Cannot read ${quote(found)} as enemies. Give a count and a kind (${oneOf(ENEMY_KINDS)}), as in “14 basic, 6 fast”.`,
  tooManyEnemies: ({ limit }) => `Too many enemies. A level can have at most ${limit}.`,
  nameTooLong: ({ limit }) => `The level’s name is too long. It can have at most ${limit} characters.`,
  notUtf8: 'This is not UTF-8 text. Save it with the encoding UTF-8 and try again.',
  brokenJson: 'This JSON is damaged or cut off. Look for a missing bracket, a stray comma or a word without quotes.',
  unknownFormat:
    'This is not a format we read. We read Tank Battle’s level text and links, and JSON from Cattle Bity, Battle City Reforged and shinima’s Battle City.',
  badField: ({ path }) => `The field ${quote(path)} is missing or has the wrong kind of value.`,
  unknownTerrain: ({ found }) => `Unknown terrain ${quote(found)}. Use brick, steel, water, jungle or ice.`,
  unknownBlock: (fault) => `${at(fault)} ${quote(fault.found)} is not a block.`,
  blockRows: ({ rows, expected }) => `The map should have ${expected} rows of blocks, not ${rows}.`,
  noBase: 'This map has no base. A level needs exactly one.',
  severalBases: ({ count }) => `This map has ${count} bases. A level needs exactly one.`,
  fileTooLarge: ({ subject, limit }) => `This is too large for a ${subject}. The limit is ${showSize(limit)}.`,
  linkTooLarge: ({ subject, limit }) => `This link is too large for a ${subject}. The limit is ${showSize(limit)}.`,
  linkWithoutLevel: () => 'This link holds no level. A level’s link has “#level=” in it.',
  notLink: ({ subject }) => `This is not a ${subject} link: it has no “#${subject}=”.`,
  linkCutOff: ({ subject }) => `This ${subject} link is cut off or damaged. Copy the whole link, or ask for it again.`,
  replayNotLevel: 'This is a replay, not a level.',
  notReplay: 'This is not a Tank Battle replay.',
  replayDamaged: 'This replay is damaged or cut off.',
  replayNewer: 'This replay comes from a newer version of the game. Update to open it.',
  replayMismatch: 'This replay does not play out to the outcome it records. It was changed or damaged.',
  replayTooLong: ({ hours }) => `This replay is too long. The limit is ${hours} hours.`,
  missingFile: ({ path }) => `There is no such file: ${plainLine(path)}`,
  folder: ({ path }) => `This is a folder, not a file: ${plainLine(path)}`,
  unreadableFile: ({ path }) => `This file cannot be read: ${plainLine(path)}`,

  partCells: 'Partly filled cells were made whole.',
  regionsClipped: 'Terrain outside the field was left out.',
  markersMoved: 'Markers between cells were moved to the nearest cell.',
  defaultEnemies: 'The file lists no enemies, so the level has 20 basic ones.',
  nearestKind: ({ found, kind }) => `There is no enemy kind ${quote(found)} here, so it became ${kind}.`,
  extraStarts: ({ limit }) => `Only the first ${limit} player starts were kept.`,
  baseAdded: ({ columns, rows }) =>
    `This ${columns} by ${rows} map has no base (H), so one was added. Are its last rows missing?`,
  startsAdded: ({ columns, rows }) =>
    `This ${columns} by ${rows} map lacks some starts, so free spots are used. Are its last rows missing?`,
  lineIgnored: ({ line }) => `The line ${quote(line)} names no key, so it was left out.`,

  gateWalledIn: 'This gate is walled in: no player can reach or shoot its enemies.',
  startWalledIn: 'This start is walled in: its player cannot reach or shoot any enemy.',
  startBehindWall: 'The base’s wall shuts this start in, and players can break that wall only on Hard.',
  startsApart: 'This start is cut off from the others.',
  noRoom: 'There is not enough open ground for eight tanks.',
  basesTooClose: 'This base is too near the middle, and so too near the other team’s.',
  baseOutOfReach: 'The other team cannot shoot this base.',
  factoryOutOfReach: 'No player can shoot this factory.',
  noRoad: 'The lorry has no way to the depot. It ploughs through brick, but not through the base’s wall.',
  lorryOutOfReach: 'The lorry will stop here, since no player can get near it.',
  noRoomForBoss: 'There is no room for the boss, away from the starts and the base.',
  bossOutOfReach: 'No player can shoot the boss where it enters.',
  bossBoxedIn: 'The boss has no room to move. It is four cells wide.',
  bossNeedsWater: 'This boss needs a river, four cells wide, near the top of the map.',
  startCutOff: 'This start has no way to a gate. Its player can only shoot from afar.',
  gateCutOff: 'Enemies from this gate can never hit the base.',
  gateFacesBase: 'Enemies from this gate have a clear shot at the base as they arrive.',
};
