import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { exactly, nameUpTo, whole, type Fields, type Schema } from '../formats/schema.ts';
import { TEAMS } from '../game/goals/arena.ts';
import { ARENA_HULLS, EXPEDITION_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, MAX_SEATS } from '../game/setup.ts';
import { MAX_LEVEL_FILE } from '../levels/limits.ts';
import { MAX_TEAM, MIN_TEAM } from '../modes/arena/lineup.ts';
import { MAX_PEOPLE, type Profile } from '../modes/arena/arena.ts';
import { PARTNERS } from '../modes/defence.ts';
import type { ModeName } from '../modes/mode.ts';
import type { ModeChoices, ModeRecords } from '../modes/modes.ts';
import type { StageRecord } from '../modes/progress.ts';
import type { SkirmishBest } from '../modes/skirmish.ts';
import { RANK } from '../modes/runs/schema.ts';
import { DAILY_RECORDS, EXPEDITION_RECORDS } from './run-schemas.ts';

interface ModeSchemas<Name extends ModeName> {
  choices: Fields<ModeChoices[Name]>;
  records: Schema<ModeRecords[Name]>;
}

const partner = v.picklist(PARTNERS);
const percent = whole(50, 200);

const STAGE = exactly<StageRecord>({
  bestScore: whole(),
  bestTicks: whole(),
  flawless: v.boolean(),
  underPar: v.boolean(),
});
const PROGRESS = v.object(v.entriesFromList(DIFFICULTY_NAMES, v.record(v.pipe(v.string(), v.digits()), STAGE)));

const PROFILE = exactly<Profile>({
  name: nameUpTo(MAX_PLAYER_NAME),
  colour: whole(0, MAX_SEATS - 1),
  hull: v.picklist(ARENA_HULLS),
});

/** What each mode stores beside its battle. A row is all that it takes to have them kept, backed up and restored. */
export const MODE_SCHEMAS: { [Name in ModeName]: ModeSchemas<Name> } = {
  campaign: { choices: { partner }, records: v.object({ solo: PROGRESS, pair: PROGRESS }) },
  expedition: { choices: { partner, rank: RANK, hull: v.picklist(EXPEDITION_HULLS) }, records: EXPEDITION_RECORDS },
  daily: { choices: {}, records: DAILY_RECORDS },
  practice: { choices: {}, records: v.null() },
  weekly: { choices: {}, records: EXPEDITION_RECORDS },
  skirmish: {
    choices: { partner, speeds: v.object({ playerSpeed: percent, enemySpeed: percent, bulletSpeed: percent }) },
    records: v.record(v.string(), exactly<SkirmishBest>({ score: whole(), ticks: v.nullable(whole()) })),
  },
  arena: {
    choices: {
      field: v.pipe(v.string(), v.maxLength(MAX_LEVEL_FILE)),
      people: whole(1, MAX_PEOPLE),
      bots: whole(0, MAX_SEATS - 1),
      teamSize: whole(MIN_TEAM, MAX_TEAM),
      teams: v.pipe(v.array(v.picklist(TEAMS)), v.length(MAX_PEOPLE)),
      skill: v.picklist(SKILLS),
      guests: v.pipe(v.array(PROFILE), v.length(MAX_PEOPLE - 1)),
    },
    records: v.null(),
  },
  level: { choices: { partner }, records: v.null() },
  draft: { choices: {}, records: v.null() },
  challenge: { choices: {}, records: v.null() },
};

export const parseRecords =
  <Name extends ModeName>(mode: Name) =>
  (data: unknown): ModeRecords[Name] =>
    v.parse(MODE_SCHEMAS[mode].records, data);
