import * as v from 'valibot';
import { SNAPSHOT } from '../formats/snapshot.ts';
import { ASSIST, DASH, directionOf, FIRE, makeInput, type Input } from '../game/input.ts';
import { COMMAND, LOBBY, ROOM_MODE_NAMES, type Command, type Lobby } from './lobby.ts';

// A message is one byte for its kind, and then 32-bit numbers, input bytes or JSON.

/** All that a player needs to follow a battle from here on. */
const SYNC = v.object({
  battle: v.number(),
  mode: v.picklist(ROOM_MODE_NAMES),
  /** Null for someone who watches. */
  seat: v.nullable(v.number()),
  snapshot: SNAPSHOT,
  /** Null once the battle can no longer be replayed. */
  recording: v.nullable(v.object({ runs: v.array(v.array(v.number())) })),
});
export type Sync = v.InferOutput<typeof SYNC>;

export type ClientMessage =
  /** The input holds from `tick` until the next one. */
  { type: 'input'; tick: number; input: Input } | { type: 'ping'; sentAt: number } | Command;

export type ServerMessage =
  /** The inputs of the next ticks, one byte a seat a tick. */
  | { type: 'inputs'; inputs: ArrayLike<Input> }
  /** Of the state that the inputs so far lead to. */
  | { type: 'checksum'; checksum: number }
  /** `tick` is the first that an input arriving with the ping would have been in time for. */
  | { type: 'pong'; sentAt: number; tick: number }
  | { type: 'lobby'; lobby: Lobby }
  | { type: 'sync'; sync: Sync };

type Bytes = Uint8Array<ArrayBuffer>;

const [JSON_TEXT, INPUT, PING, INPUTS, CHECKSUM, PONG] = [0, 1, 2, 3, 4, 5];

function withKind(kind: number, body: ArrayLike<number>): Bytes {
  const bytes = new Uint8Array(1 + body.length);
  bytes[0] = kind;
  bytes.set(body, 1);
  return bytes;
}

function writeNumbers(kind: number, ...numbers: number[]): Bytes {
  const bytes = new Uint8Array(1 + 4 * numbers.length);
  const view = new DataView(bytes.buffer);
  bytes[0] = kind;
  numbers.forEach((number, index) => view.setUint32(1 + 4 * index, number));
  return bytes;
}

const numberAt = (bytes: Uint8Array, index: number) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(1 + 4 * index);

const writeJson = (message: object) => withKind(JSON_TEXT, new TextEncoder().encode(JSON.stringify(message)));

function readJson<Message>(schema: v.GenericSchema<unknown, Message>, bytes: Uint8Array): Message | null {
  try {
    return bytes[0] === JSON_TEXT ? v.parse(schema, JSON.parse(new TextDecoder().decode(bytes.subarray(1)))) : null;
  } catch {
    return null;
  }
}

export function encodeClientMessage(message: ClientMessage): Bytes {
  if (message.type === 'input') return writeNumbers(INPUT, message.tick, message.input);
  return message.type === 'ping' ? writeNumbers(PING, message.sentAt) : writeJson(message);
}

const isInput = (input: number) => input === (makeInput(directionOf(input)) | (input & (FIRE | ASSIST | DASH)));

/** Null for anything that the game would not have sent. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage | null {
  if (bytes[0] === INPUT && bytes.length === 9) {
    const input = numberAt(bytes, 1);
    return isInput(input) ? { type: 'input', tick: numberAt(bytes, 0), input } : null;
  }
  if (bytes[0] === PING && bytes.length === 5) return { type: 'ping', sentAt: numberAt(bytes, 0) };
  return readJson(COMMAND, bytes);
}

export function encodeServerMessage(message: ServerMessage): Bytes {
  if (message.type === 'inputs') return withKind(INPUTS, message.inputs);
  if (message.type === 'checksum') return writeNumbers(CHECKSUM, message.checksum);
  return message.type === 'pong' ? writeNumbers(PONG, message.sentAt, message.tick) : writeJson(message);
}

const SERVER_JSON = v.variant('type', [
  v.object({ type: v.literal('lobby'), lobby: LOBBY }),
  v.object({ type: v.literal('sync'), sync: SYNC }),
]);

/** Null for anything that the game's server would not have sent. A link can name any server. */
export function decodeServerMessage(bytes: Uint8Array): ServerMessage | null {
  if (bytes[0] === INPUTS) return { type: 'inputs', inputs: bytes.subarray(1) };
  if (bytes[0] === CHECKSUM && bytes.length === 5) return { type: 'checksum', checksum: numberAt(bytes, 0) };
  if (bytes[0] === PONG && bytes.length === 9)
    return { type: 'pong', sentAt: numberAt(bytes, 0), tick: numberAt(bytes, 1) };
  return readJson(SERVER_JSON, bytes);
}
