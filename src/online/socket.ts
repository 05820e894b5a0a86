import type { Protocol } from '@colyseus/core';
import * as v from 'valibot';
import {
  ANSWER,
  DISMISSED,
  isDismissal,
  mismatchOf,
  VERSION,
  type Dismissal,
  type Knock,
} from '../protocol/handshake.ts';
import {
  decodeServerMessage,
  encodeClientMessage,
  type ClientMessage,
  type ServerMessage,
} from '../protocol/messages.ts';

// Of Colyseus's protocol, raw bytes need only these two frames, so its client library is not worth its weight.
const GREETING: Protocol.JOIN_ROOM = 10;
const BYTES: Protocol.ROOM_DATA_BYTES = 17;

const PATIENCE_MS = 8000;

/** Null if nothing answers in time. */
const ask = (url: string, request?: RequestInit) =>
  fetch(url, { ...request, cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);

const jsonOf = async (response: Response | null): Promise<unknown> => response?.json().catch(() => null);

/** What stands in the way of playing on this server, if anything. */
export async function probe(server: string) {
  const response = await ask(`${server}rooms`);
  const answer = await jsonOf(response);
  if (v.is(v.object({ version: v.number() }), answer)) return mismatchOf(VERSION, answer.version);
  return response && response.status < 500 ? 'staticHost' : 'noServer';
}

/** Asks for a place in a room, or in a new one. */
export async function knockAt(server: string, code: string | null, knock: Omit<Knock, 'version'>) {
  const body = JSON.stringify({ ...knock, version: VERSION });
  const answer = await ask(`${server}rooms${code ? `/${code}` : ''}`, { method: 'POST', body }).then(jsonOf);
  if (!v.is(ANSWER, answer)) return 'noServer';
  if ('refused' in answer) return answer.refused;
  return { code: answer.code, socket: new URL(answer.socket, server).href.replace(/^http/, 'ws') };
}

export interface Socket {
  /** Drops the message unless the room has greeted this socket. */
  send(message: ClientMessage): void;
  /** Nothing more is heard from it after this. */
  close(): void;
}

export interface SocketListener {
  onMessage(message: ServerMessage): void;
  onClose(dismissal: Dismissal | null): void;
}

export function openSocket(address: string, { onMessage, onClose }: SocketListener): Socket {
  const socket = new WebSocket(address);
  let greeted = false;
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => {
    const frame = new Uint8Array(data);
    if (frame[0] === BYTES) onMessage(decodeServerMessage(frame.subarray(1)));
    if (frame[0] !== GREETING) return;
    socket.send(Uint8Array.of(GREETING));
    greeted = true;
  };
  socket.onclose = ({ code, reason }) => onClose(code === DISMISSED && isDismissal(reason) ? reason : null);

  return {
    send(message) {
      if (greeted && socket.readyState === socket.OPEN)
        socket.send(Uint8Array.of(BYTES, ...encodeClientMessage(message)));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
