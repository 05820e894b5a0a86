import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { ARENA_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, MAX_SEATS } from '../game/setup.ts';
import { shortLine } from '../levels/sanitise.ts';
import { STAGE_COUNT } from '../levels/stages.ts';
import type { Profile } from '../modes/arena.ts';
import { whole } from '../formats/schema.ts';

/** Enough for the largest map under the longest header that lists no enemies. */
const MAX_FIELD_TEXT = 5000;

export const NAME = v.pipe(
  v.string(),
  v.transform((name) => shortLine(name, MAX_PLAYER_NAME)),
);
export const PROFILE = v.object({ name: NAME, colour: whole(0, MAX_SEATS - 1), hull: v.picklist(ARENA_HULLS) });

/** What a room's owner picks. */
const CHOICES = v.object({
  mode: v.picklist(['arena', 'campaign']),
  /** The Arena's field, as level text. */
  field: v.pipe(v.string(), v.maxLength(MAX_FIELD_TEXT)),
  bots: whole(0, MAX_SEATS - 1),
  skill: v.picklist(SKILLS),
  stage: whole(1, STAGE_COUNT),
  difficulty: v.picklist(DIFFICULTY_NAMES),
});
export type Choices = v.InferOutput<typeof CHOICES>;

export const COMMAND = v.variant('type', [
  v.object({ type: v.literal('profile'), profile: PROFILE }),
  v.object({ type: v.literal('resync') }),
  v.object({ type: v.literal('leave') }),
  // The rest are heeded only from the owner.
  v.object({ type: v.literal('choose'), choices: v.partial(CHOICES) }),
  v.object({ type: v.literal('start'), botNames: v.pipe(v.array(NAME), v.length(MAX_SEATS - 1)) }),
  v.object({ type: v.literal('stop') }),
  v.object({ type: v.literal('remove'), id: v.number() }),
]);
export type Command = v.InferOutput<typeof COMMAND>;

interface Player extends Profile {
  id: number;
  connected: boolean;
}

/** A room as one of its players sees it. */
export interface Lobby {
  you: number;
  owner: number;
  /** In order of arrival. */
  players: Player[];
  choices: Choices;
  /** The number of the battle under way or just fought, if any. */
  battle: number | null;
}

/** The campaign's seats go to those who came first. */
export const CAMPAIGN_SEATS = 2;

/** The bots that will play: as many as were asked for and have room, and one at least against a lone player. */
export const botsAmong = (people: number, wanted: number) =>
  Math.min(Math.max(wanted, people === 1 ? 1 : 0), MAX_SEATS - people);
