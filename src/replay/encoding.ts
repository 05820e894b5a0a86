import { TICKS_PER_SECOND } from '../game/units.ts';
import { linkSubject, readLink, writeLink } from '../formats/link.ts';
import { deflate, inflate, isReplayFile, joinBytes, REPLAY_SIGNATURE, type Bytes } from '../formats/bytes.ts';
import { refuse, type Reason } from '../levels/refusal.ts';
import { readHeader, writeHeader } from './header.ts';
import type { Replay } from './replay.ts';
import { packTracks, runsOf, tracksOf, unpackRuns, unpackTracks } from './tracks.ts';

export const REPLAY_EXTENSION = '.tankreplay';

/** Rises with each release that adds to what a replay can hold, so that older pages ask for an update. */
const FORMAT_VERSION = 3;
const MAX_HOURS = 2;
/** Eight seats that change both channels on every tick of two hours fit in this. */
export const MAX_REPLAY_BYTES = 14 * 2 ** 20;
const MAX_HEADER_BYTES = 64 * 2 ** 10;
const NEWLINE = 10;

const TOO_LARGE = { code: 'fileTooLarge', subject: 'replay', limit: MAX_REPLAY_BYTES } as const;

/** The bytes of a replay file. Rejects with a `Refusal` if the battle is too long. */
export async function encodeReplay(replay: Replay): Promise<Bytes> {
  checkLength(replay.summary.ticks);
  // Not `deflate-raw`: this form ends in a checksum, so a damaged replay is never taken for another battle.
  const body = await deflate([`${writeHeader(replay)}\n`, packTracks(tracksOf(replay))], 'deflate');
  return joinBytes([REPLAY_SIGNATURE, Uint8Array.of(FORMAT_VERSION), body]);
}

/** The hash, `#replay=…`, to put after the game's address. */
export const encodeReplayLink = async (replay: Replay) => writeLink('replay', await encodeReplay(replay));

/** Takes the hash, the whole address, or a message with the link in it. Rejects with a `Refusal`. */
export async function decodeReplayLink(link: string): Promise<Replay> {
  return readLink('replay', link, MAX_REPLAY_BYTES, (bytes) =>
    decodeReplay(bytes, { code: 'linkCutOff', subject: 'replay' }),
  );
}

/** Takes a replay file, or a text file with a replay link in it. Rejects with a `Refusal`. */
export async function openReplayFile(file: Blob): Promise<Replay> {
  if (file.size > MAX_REPLAY_BYTES) refuse(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isReplayFile(bytes)) return decodeReplay(bytes, { code: 'replayDamaged' });
  const text = new TextDecoder().decode(bytes);
  return linkSubject(text) === 'replay' ? decodeReplayLink(text) : refuse({ code: 'notReplay' });
}

/** Rejects with a `Refusal`, which is `broken` if the bytes are cut off or damaged. */
export async function decodeReplay(bytes: Bytes, broken: Reason): Promise<Replay> {
  const version = bytes[REPLAY_SIGNATURE.length];
  if (!isReplayFile(bytes) || !version) refuse(broken);
  if (version > FORMAT_VERSION) refuse({ code: 'replayNewer' });

  const packed = bytes.subarray(REPLAY_SIGNATURE.length + 1);
  const body = await inflate(packed, 'deflate', MAX_REPLAY_BYTES, { tooLarge: TOO_LARGE, broken });
  const inputsStart = body.subarray(0, MAX_HEADER_BYTES).indexOf(NEWLINE) + 1;
  const { setup, summary } = readHeader(new TextDecoder().decode(body.subarray(0, inputsStart)));
  checkLength(summary.ticks);

  const unpack = version < 3 ? unpackRuns : unpackTracks;
  const tracks = unpack(body.subarray(inputsStart), setup.seats.length, summary.ticks);
  return { setup, recording: { runs: tracks.map((track) => runsOf(track)) }, summary };
}

function checkLength(ticks: number): void {
  if (ticks > MAX_HOURS * 3600 * TICKS_PER_SECOND) refuse({ code: 'replayTooLong', hours: MAX_HOURS });
}
