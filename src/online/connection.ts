import { openSocket, requestPlace, type Socket } from './socket.ts';
import { SEAT_HOLD_MS, type Dismissal, type JoinRequest } from '../protocol/handshake.ts';
import type { ClientMessage, ServerMessage } from '../protocol/messages.ts';

export const PING_MS = 250;
/** A phone that changes network closes nothing. Counted in pings, because a hidden page's timers run slow. */
const UNANSWERED_PINGS = 16;
const RETRY_MS = 1000;

/** Why a player cannot be in a room. */
export type RoomError = Dismissal | 'noServer' | 'staticHost' | 'lost' | 'roomEnded' | 'insecure';

/** These may pass while the seat is still held. */
const TEMPORARY: readonly RoomError[] = ['noServer', 'staticHost', 'unavailable', 'tooManyTries'];

export interface Destination {
  server: string;
  /** Null for a new room. */
  code: string | null;
  /** Whether the player has been in this room, so that a seat may be waiting. */
  returning: boolean;
  request(): Omit<JoinRequest, 'version'>;
}

export interface ConnectionListener {
  onPlace(code: string): void;
  onMessage(message: ServerMessage): void;
  /** It will try to connect again. */
  onDrop(): void;
  /** It has given up. */
  onError(error: RoomError): void;
}

export interface Connection {
  send(message: ClientMessage): void;
  close(): void;
}

/** A connection to a room, which comes back by itself for as long as the seat is held. */
export function openConnection(
  { server, code, returning, request }: Destination,
  listener: ConnectionListener,
): Connection {
  let socket: Socket | null = null;
  let unanswered = 0;
  let connected = false;
  let droppedAt = returning ? performance.now() : null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let ended = false;

  async function connect() {
    const place = await requestPlace(server, code, request());
    if (ended) return;
    if (typeof place === 'string') return failed(place);
    code = place.code;
    listener.onPlace(code);
    unanswered = 0;
    try {
      socket = openSocket(place, { onMessage, onClose });
    } catch {
      // A browser throws at a plain socket from an HTTPS page.
      giveUp('insecure');
    }
  }

  function onMessage(message: ServerMessage) {
    unanswered = 0;
    connected = true;
    listener.onMessage(message);
  }

  function onClose(dismissal: Dismissal | null) {
    socket?.close();
    socket = null;
    if (dismissal) return giveUp(dismissal);
    if (!connected) return failed('noServer');
    connected = false;
    droppedAt = performance.now();
    listener.onDrop();
    void connect();
  }

  function failed(error: RoomError) {
    if (droppedAt === null) giveUp(error);
    else if (!TEMPORARY.includes(error)) giveUp(error === 'noRoom' ? 'roomEnded' : error);
    else if (performance.now() - droppedAt > SEAT_HOLD_MS) giveUp('lost');
    else retry = setTimeout(connect, RETRY_MS);
  }

  function giveUp(error: RoomError) {
    close();
    listener.onError(error);
  }

  function close() {
    ended = true;
    clearInterval(pings);
    clearTimeout(retry);
    socket?.close();
    socket = null;
  }

  const pings = setInterval(() => {
    if (socket && ++unanswered > UNANSWERED_PINGS) onClose(null);
    else socket?.send({ type: 'ping', sentAt: Math.round(performance.now()) });
  }, PING_MS);

  void connect();
  return { send: (message) => socket?.send(message), close };
}
