import * as v from 'valibot';
import { LATEST_EDITION } from '../game/editions.ts';
import { NAME, PROFILE } from './lobby.ts';

// Asking for a place in a room, over HTTP: `POST rooms` makes one, and `POST rooms/CODE` joins one.

const PROTOCOL_VERSION = 3;
/** A page and a server play together only when these are equal. Both of its parts only ever rise. */
export const VERSION = PROTOCOL_VERSION * 1000 + LATEST_EDITION;

/** Digits read aloud well in any language, and phones have a keypad for them. */
export const CODE_LENGTH = 8;
export const isRoomCode = (text: string) => text.length === CODE_LENGTH && /^\d+$/.test(text);

/** How long a seat waits for a player whose connection is gone. */
export const SEAT_HOLD_MS = 30_000;

export const JOIN_REQUEST = v.object({
  version: v.number(),
  /** The player's secret for this room. Whoever brings it again is the same person. */
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  profile: PROFILE,
  /** "Player" in their language, for as long as they have typed no name. */
  nameStem: NAME,
});
export type JoinRequest = v.InferOutput<typeof JOIN_REQUEST>;

/** Why a server turns a player away, or sends them out. */
const DISMISSALS = [
  'pageOutdated',
  'serverOutdated',
  'noRoom',
  'roomFull',
  'roomLocked',
  'serverFull',
  'tooManyRooms',
  'tooManyTries',
  'unavailable',
  'wrongOrigin',
  'badRequest',
  'removed',
  'replaced',
  'idle',
  'shutdown',
] as const;
export type Dismissal = (typeof DISMISSALS)[number];
export const isDismissal = (text: unknown): text is Dismissal => DISMISSALS.includes(text as Dismissal);

/** A socket that closes with this code gives a `Dismissal` as its reason. After any other, the player may return. */
export const DISMISSED = 4100;

export const JOIN_ANSWER = v.union([
  /** `socket` may be relative to the server's address. */
  v.object({ code: v.pipe(v.string(), v.check(isRoomCode)), socket: v.string() }),
  v.object({ refused: v.picklist(DISMISSALS) }),
]);
export type JoinAnswer = v.InferOutput<typeof JOIN_ANSWER>;

export const mismatchOf = (page: number, server: number) =>
  page === server ? null : page < server ? 'pageOutdated' : 'serverOutdated';
