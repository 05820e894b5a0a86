import * as v from 'valibot';
import { DISMISSED, isDismissal, JOIN_ANSWER, mismatchOf, VERSION } from '../protocol/handshake.ts';
import type { Dismissal, JoinRequest } from '../protocol/handshake.ts';
import { decodeServerMessage, encodeClientMessage } from '../protocol/messages.ts';
import type { ClientMessage, ServerMessage } from '../protocol/messages.ts';

const TIMEOUT_MS = 8000;

/** Null if nothing answers in time. */
const ask = (url: string, request?: RequestInit) =>
  fetch(url, { ...request, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);

const jsonOf = async (response: Response | null): Promise<unknown> => response?.json().catch(() => null);

/** What stands in the way of playing on this server, if anything. */
export async function probe(server: string) {
  const response = await ask(`${server}rooms`);
  const answer = await jsonOf(response);
  if (v.is(v.object({ version: v.number() }), answer)) return mismatchOf(VERSION, answer.version);
  return response && response.status < 500 ? 'staticHost' : 'noServer';
}

/** A place in a room, and the address of its socket. */
export interface Place {
  code: string;
  socket: string;
}

/** Asks for a place in a room, or in a new one. */
export async function requestPlace(
  server: string,
  code: string | null,
  request: Omit<JoinRequest, 'version'>,
): Promise<Place | Dismissal | 'noServer' | 'staticHost'> {
  const body = JSON.stringify({ ...request, version: VERSION });
  const response = await ask(`${server}rooms${code ? `/${code}` : ''}`, { method: 'POST', body });
  const answer = await jsonOf(response);
  // Static hosts turn a POST away with all sorts of statuses, so a plain question settles what this is.
  if (!v.is(JOIN_ANSWER, answer)) return (response && (await probe(server))) ?? 'noServer';
  if ('refused' in answer) return answer.refused;
  return { code: answer.code, socket: new URL(answer.socket, server).href.replace(/^http/, 'ws') };
}

export interface Socket {
  /** Drops the message unless the socket is open. */
  send(message: ClientMessage): void;
  /** Nothing more is heard from it after this. */
  close(): void;
}

export interface SocketListener {
  onMessage(message: ServerMessage): void;
  onClose(dismissal: Dismissal | null): void;
}

export function openSocket({ socket: address }: Place, { onMessage, onClose }: SocketListener): Socket {
  const socket = Object.assign(new WebSocket(address), { binaryType: 'arraybuffer' });
  socket.onmessage = ({ data }) => {
    const message = decodeServerMessage(new Uint8Array(data));
    if (message) onMessage(message);
    else onClose('unavailable');
  };
  socket.onclose = ({ code, reason }) => onClose(code === DISMISSED && isDismissal(reason) ? reason : null);

  return {
    send(message) {
      if (socket.readyState === socket.OPEN) socket.send(encodeClientMessage(message));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
