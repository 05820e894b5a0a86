import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import { within } from '../../deadline.ts';
import { DISMISSED } from '../../protocol/handshake.ts';
import { isOriginAllowed } from '../client-address.ts';
import { LIMITS } from '../limits.ts';
import { createRateLimit } from '../rate-limit.ts';
import { receive } from './commands.ts';
import type { Connection, Member } from './members.ts';
import { connect, disconnect, holderOf } from './membership.ts';
import type { RoomRegistry } from './registry.ts';
import type { Room } from './room-state.ts';

const SWEEP_MS = 3000;
/** A socket that has been silent for a sweep is pinged, which even a hidden page answers. After this many, it is dead. */
const SILENT_SWEEPS = 2;
const CLOSE_MS = 1000;

const SOCKET_OPTIONS: ServerOptions = {
  noServer: true,
  maxPayload: LIMITS.message,
  maxFragments: 16,
  // One message to a socket in each turn of the event loop, so that no flood holds up a tick.
  allowSynchronousEvents: false,
};

export const socketPath = (code: string, token: string) => `rooms/${code}?token=${token}`;

/** The players' sockets. Only one that brings a reservation's token is let in. */
export function createSockets(registry: RoomRegistry, allowedOrigins: readonly string[]) {
  const server = new WebSocketServer(SOCKET_OPTIONS);
  const silences = new Map<WebSocket, { sweeps: number }>();

  const sweeps = setInterval(() => {
    for (const [socket, silence] of silences) {
      if (silence.sweeps > SILENT_SWEEPS) socket.terminate();
      else if (silence.sweeps++ > 0) socket.ping();
    }
  }, SWEEP_MS);

  function attach(socket: WebSocket, stream: Duplex, code: string, room: Room, member: Member) {
    const messages = createRateLimit(LIMITS.messages);
    const silence = { sweeps: 0 };
    const connection: Connection = {
      send(frames) {
        if (stream.writableLength > LIMITS.backlog) socket.terminate();
        else if (socket.readyState === socket.OPEN) stream.write(frames);
      },
      close: (dismissal) => socket.close(dismissal && DISMISSED, dismissal),
    };

    function drop() {
      if (member.connection === connection) disconnect(room, member);
      silences.delete(socket);
      socket.terminate();
    }
    function onFrame() {
      silence.sweeps = 0;
      if (!messages.spend()) drop();
    }
    socket.on('message', (bytes: Buffer) => {
      onFrame();
      if (member.connection === connection) registry.guard(code, () => receive(room, member, bytes) || drop());
    });
    socket.on('ping', onFrame).on('pong', onFrame).on('close', drop).on('error', drop);
    silences.set(socket, silence);
    registry.guard(code, () => connect(room, member, connection));
  }

  return {
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer) {
      const [, code = '', token = ''] = /^\/rooms\/(\d+)\?token=([\w-]+)$/.exec(request.url!) ?? [];
      const room = registry.find(code);
      const member = room && isOriginAllowed(request, allowedOrigins) && holderOf(room, token);
      if (member) server.handleUpgrade(request, stream, head, (socket) => attach(socket, stream, code, room, member));
      else stream.on('error', () => {}).end('HTTP/1.1 401 Unauthorized\r\n\r\n', () => stream.destroy());
    },

    /** Gives the sockets a moment to deliver their close frames. */
    async close() {
      clearInterval(sweeps);
      const closed = [...server.clients].map((socket) => once(socket, 'close'));
      await within<unknown>(CLOSE_MS, Promise.allSettled(closed), null);
      for (const socket of server.clients) socket.terminate();
    },
  };
}
