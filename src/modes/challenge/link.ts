import * as v from 'valibot';
import { SKILLS } from '../../bot/skill.ts';
import { deflate, inflate, joinBytes, type Bytes } from '../../formats/bytes.ts';
import { digestOf, readLink, writeLink } from '../../formats/link.ts';
import { exactly, nameUpTo, whole } from '../../formats/schema.ts';
import { MAX_PLAYER_NAME, MAX_SEATS } from '../../game/setup.ts';
import { refuse } from '../../levels/refusal.ts';
import { plainLine, shortLine } from '../../levels/sanitise.ts';
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from '../../replay/encoding.ts';
import { isVisible } from '../arena/names.ts';
import { contestOf, type Contest } from './contest.ts';

export interface Player {
  /** Random, and made on the player's device. It tells two people with one name apart. */
  id: string;
  /** May be empty. */
  name: string;
}

/** A contest with a sender. It states no score: that is whatever its replay reruns to. */
export interface Challenge extends Contest {
  sender: Player;
  /** The sender's game speed, as a percentage. A replay cannot show it, so it is on their word. */
  speed: number;
  /** The id of the challenge that this one is sent back for. */
  answers: string | null;
}

/** Rises with each release that adds to the header, so that older pages ask for an update. */
const FORMAT_VERSION = 1;
const MAX_HEADER_BYTES = 1024;
const NEWLINE = 10;

const CUT_OFF = { code: 'linkCutOff', subject: 'challenge' } as const;
const TOO_LARGE = { code: 'linkTooLarge', subject: 'challenge', limit: MAX_REPLAY_BYTES } as const;

const idUpTo = (most: number) => v.pipe(v.string(), v.regex(/^[\w-]+$/), v.maxLength(most));

export const CHALLENGE_ID = idUpTo(64);
export const PLAYER = exactly<Player>({
  id: idUpTo(32),
  name: v.pipe(
    nameUpTo(MAX_PLAYER_NAME),
    v.transform((name) => (isVisible(name) ? plainLine(name) : '')),
  ),
});

const HEADER = v.pipe(
  v.string(),
  v.parseJson(),
  exactly<Omit<Challenge, 'replay'>>({
    sender: PLAYER,
    seat: whole(0, MAX_SEATS - 1),
    bots: v.picklist(SKILLS),
    speed: whole(1, 100),
    answers: v.nullable(CHALLENGE_ID),
  }),
);

/** The same however often one battle is sent, and under whatever name. */
export const challengeId = ({ sender, seat, answers, replay: { setup, summary } }: Challenge) =>
  `${sender.id}-${digestOf([setup.seed, summary.ticks, summary.checksum, seat, answers].join())}`;

/** The hash, `#challenge=…`. Rejects with a `Refusal` if the battle is too long. */
export async function encodeChallengeLink({ replay, sender, ...header }: Challenge): Promise<string> {
  const line = JSON.stringify({ sender: { ...sender, name: shortLine(sender.name, MAX_PLAYER_NAME) }, ...header });
  // The replay cannot shrink further, but the stream's checksum then covers the header too.
  const body = await deflate([`${line}\n`, await encodeReplay(replay)], 'deflate');
  return writeLink('challenge', await joinBytes([Uint8Array.of(FORMAT_VERSION), body]));
}

/** Takes the hash, the whole address, or a message with the link in it. Rejects with a `Refusal`. */
export const decodeChallengeLink = (link: string) => readLink('challenge', link, MAX_REPLAY_BYTES, decode);

async function decode(bytes: Bytes): Promise<Challenge> {
  const body = await inflate(bytes.subarray(1), 'deflate', MAX_REPLAY_BYTES, { tooLarge: TOO_LARGE, broken: CUT_OFF });
  if (bytes[0]! > FORMAT_VERSION) refuse({ code: 'replayNewer' });
  const replayStart = body.subarray(0, MAX_HEADER_BYTES).indexOf(NEWLINE) + 1;
  const { success, output: header } = v.safeParse(HEADER, new TextDecoder().decode(body.subarray(0, replayStart)));
  if (!success) refuse(CUT_OFF);
  const replay = await decodeReplay(body.subarray(replayStart), CUT_OFF);
  if (header.seat >= replay.setup.seats.length) refuse(CUT_OFF);
  if (replay.summary.ticks === 0) refuse({ code: 'replayDamaged' });
  return { ...header, ...contestOf(replay, header.seat, header.bots) };
}
