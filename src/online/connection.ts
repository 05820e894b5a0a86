import { knockAt, openSocket, type Socket } from './socket.ts';
import { SEAT_HOLD_MS, type Dismissal, type Knock } from '../protocol/handshake.ts';
import type { ClientMessage, ServerMessage } from '../protocol/messages.ts';

const PING_MS = 250;
/** A phone that changes network closes nothing. Counted in pings, because a hidden page's timers run slow. */
const UNANSWERED_PINGS = 16;
const RETRY_MS = 1000;

/** Why there is no playing in a room. */
export type Trouble = Dismissal | 'noServer' | 'lost' | 'roomEnded' | 'insecure';

/** These may pass while the seat is still held. */
const PASSING: readonly Trouble[] = ['noServer', 'unavailable', 'tooManyTries'];

export interface Destination {
  server: string;
  /** Null for a new room. */
  code: string | null;
  /** Whether the player has been in this room, so that a seat may be waiting. */
  returning: boolean;
  knock(): Omit<Knock, 'version'>;
}

export interface LineListener {
  onPlace(code: string): void;
  onMessage(message: ServerMessage): void;
  /** The line will try to mend itself. */
  onDrop(): void;
  /** The line has given up. */
  onTrouble(trouble: Trouble): void;
}

export interface Line {
  send(message: ClientMessage): void;
  hangUp(): void;
}

/** A connection to a room, which comes back by itself for as long as the seat is held. */
export function openLine({ server, code, returning, knock }: Destination, listener: LineListener): Line {
  let socket: Socket | null = null;
  let unanswered = 0;
  let connected = false;
  let droppedAt = returning ? performance.now() : null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let ended = false;

  async function dial() {
    const place = await knockAt(server, code, knock());
    if (ended) return;
    if (typeof place === 'string') return failed(place);
    code = place.code;
    listener.onPlace(code);
    unanswered = 0;
    try {
      socket = openSocket(place.socket, { onMessage, onClose });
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
    void dial();
  }

  function failed(trouble: Trouble) {
    if (droppedAt === null) giveUp(trouble);
    else if (!PASSING.includes(trouble)) giveUp(trouble === 'noRoom' ? 'roomEnded' : trouble);
    else if (performance.now() - droppedAt > SEAT_HOLD_MS) giveUp('lost');
    else retry = setTimeout(dial, RETRY_MS);
  }

  function giveUp(trouble: Trouble) {
    hangUp();
    listener.onTrouble(trouble);
  }

  function hangUp() {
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

  void dial();
  return { send: (message) => socket?.send(message), hangUp };
}
