import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { TEAMS } from '../game/goals/arena.ts';
import { ARENA_HULLS, EXPEDITION_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, MAX_SEATS, type Level } from '../game/setup.ts';
import { UPGRADE_NAMES } from '../game/upgrades/catalogue.ts';
import { findProblems } from '../levels/problems.ts';
import { shortLine } from '../levels/sanitise.ts';
import { STAGE_COUNT } from '../levels/stages.ts';
import { writeLevelText } from '../levels/write-text.ts';
import { asField, MAX_TEAM, MIN_TEAM } from '../modes/arena/lineup.ts';
import { RANKS } from '../modes/expedition/ranks.ts';
import type { ModeName } from '../modes/mode.ts';
import type { Choice } from '../modes/runs/advance.ts';
import { EXPEDITION_RUN } from '../modes/runs/schema.ts';
import { whole, type Schema } from '../formats/schema.ts';

/** Enough for the largest map under the longest header that lists no enemies. */
const MAX_FIELD_TEXT = 5000;

export const NAME = v.pipe(
  v.string(),
  v.transform((name) => shortLine(name, MAX_PLAYER_NAME)),
);
export const PROFILE = v.object({ name: NAME, colour: whole(0, MAX_SEATS - 1), hull: v.picklist(ARENA_HULLS) });

/** The modes that a room offers. The server and the lobby each have a table of them. */
export const ROOM_MODE_NAMES = ['arena', 'campaign', 'expedition'] as const satisfies ModeName[];
export type RoomModeName = (typeof ROOM_MODE_NAMES)[number];

const UPGRADE = v.picklist(UPGRADE_NAMES);

const sell = v.optional(UPGRADE);
const CHOICE: Schema<Choice> = v.variant('type', [
  v.object({ type: v.literal('take'), card: UPGRADE, sell }),
  v.object({ type: v.literal('buy'), ware: whole(), sell }),
  v.object({ type: v.literal('sell'), card: UPGRADE }),
  v.object({ type: v.literal('bargain'), option: whole() }),
  v.object({ type: v.picklist(['reroll', 'pass', 'goOn']) }),
]);

/** What a room's owner picks. */
const CHOICES = v.object({
  mode: v.picklist(ROOM_MODE_NAMES),
  /** The Arena's field, as level text. */
  field: v.pipe(v.string(), v.maxLength(MAX_FIELD_TEXT)),
  bots: whole(0, MAX_SEATS - 1),
  teamSize: whole(MIN_TEAM, MAX_TEAM),
  skill: v.picklist(SKILLS),
  stage: whole(1, STAGE_COUNT),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  rank: v.picklist(RANKS),
  /** What the people of an Expedition drive. */
  tank: v.picklist(EXPEDITION_HULLS),
});
export type Choices = v.InferOutput<typeof CHOICES>;
export type Choose = (changes: Partial<Choices>) => void;

export const COMMAND = v.variant('type', [
  v.object({ type: v.literal('profile'), profile: PROFILE }),
  v.object({ type: v.literal('team'), team: v.picklist(TEAMS) }),
  v.object({ type: v.literal('resync') }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('closeResult'), battle: v.number() }),
  v.object({ type: v.literal('act'), choice: CHOICE, turn: whole() }),
  v.object({ type: v.literal('vote'), stop: whole() }),
  // The rest are heeded only from the owner.
  v.object({ type: v.literal('choose'), choices: v.partial(CHOICES) }),
  v.object({ type: v.literal('start'), botNames: v.pipe(v.array(NAME), v.length(MAX_SEATS - 1)) }),
  v.object({ type: v.literal('stop') }),
  v.object({ type: v.literal('startOver') }),
  v.object({ type: v.literal('remove'), id: v.number() }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
]);
export type Command = v.InferOutput<typeof COMMAND>;

const PLAYER = v.object({
  ...PROFILE.entries,
  id: v.number(),
  /** Their side in a team match. */
  team: v.picklist(TEAMS),
  connected: v.boolean(),
  /** Whether the next battle has a seat for them. */
  plays: v.boolean(),
  /** Whether it waits for them to vote for a door. */
  choosing: v.boolean(),
});
export type Player = v.InferOutput<typeof PLAYER>;

/** An Expedition between its battles, with one player's own part in it. */
const RUN = v.object({
  /** They are its only member. */
  own: EXPEDITION_RUN,
  /** The doors that players have voted for. Where they differ, the first counts. */
  votes: v.array(v.object({ id: v.number(), stop: v.number() })),
  /** Milliseconds until a door is entered, once someone has voted. */
  startsIn: v.nullable(v.number()),
});

/** A room as one of its players sees it. */
export const LOBBY = v.object({
  you: v.number(),
  owner: v.number(),
  locked: v.boolean(),
  /** In order of arrival. */
  players: v.array(PLAYER),
  choices: CHOICES,
  run: v.nullable(RUN),
  /** Whether the next battle goes on from earlier ones, which changing the mode's choices would end. */
  carriesOver: v.boolean(),
  /** The number of the battle under way, or of the last until the player leaves its result. */
  battle: v.nullable(v.number()),
});
export type Lobby = v.InferOutput<typeof LOBBY>;

export const isOwner = ({ you, owner }: Lobby) => you === owner;
export const ownerName = ({ players, owner }: Lobby) => players.find(({ id }) => id === owner)!.name;

/** Any level as the text of an Arena field. */
export const fieldText = (level: Level) => writeLevelText({ ...asField(level), enemies: [] });

/** What would keep a match on this level from being fought, if anything. */
export const fieldProblem = (level: Level) => findProblems(asField(level)).find(({ serious }) => serious);
