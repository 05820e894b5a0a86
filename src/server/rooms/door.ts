import type { IncomingMessage, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { within } from '../../deadline.ts';
import { isRoomCode, KNOCK, mismatchOf, VERSION, type Answer, type Dismissal } from '../../protocol/handshake.ts';
import { createAllowances } from './allowance.ts';
import { callerOf, isOriginAllowed } from './callers.ts';
import { LIMITS } from './limits.ts';
import { isLocalRoom, placeInNewRoom, placeInRoom, type Placement, type Reservation } from './placement.ts';

/** Long enough for Colyseus to find out that another process is dead. */
const PATIENCE_MS = 6000;

const STATUSES: Partial<Record<Dismissal, number>> = {
  badRequest: 400,
  wrongOrigin: 403,
  removed: 403,
  noRoom: 404,
  tooManyTries: 429,
  tooManyRooms: 429,
  serverFull: 503,
  unavailable: 503,
};

export interface DoorOptions {
  trustProxy: boolean;
  allowedOrigins: readonly string[];
  /** False while Redis is away. */
  canShare(): boolean;
}

/** Answers `GET /rooms` with the version, `POST /rooms` with a new room, and `POST /rooms/CODE` with a place in one. */
export function createDoor({ trustProxy, allowedOrigins, canShare }: DoorOptions) {
  const requestsOf = createAllowances(LIMITS.requests);
  const guessesOf = createAllowances(LIMITS.guesses);

  async function place(request: IncomingMessage, code: string | undefined): Promise<Placement> {
    const caller = callerOf(request, trustProxy);
    if (!isOriginAllowed(request, allowedOrigins)) return 'wrongOrigin';
    if (!requestsOf(caller).spend()) return 'tooManyTries';

    const body = await readJson(request);
    // The version comes first, because another version's knock may have another shape.
    const mismatch = v.is(v.pick(KNOCK, ['version']), body) && mismatchOf(body.version, VERSION);
    if (mismatch) return mismatch;
    const { success, output: knock } = v.safeParse(KNOCK, body);
    if (!success || (code !== undefined && !isRoomCode(code))) return 'badRequest';

    if (!canShare() && !(code && isLocalRoom(code))) return 'unavailable';
    if (code === undefined) return within(PATIENCE_MS, placeInNewRoom({ knock, caller }), 'unavailable');

    // Paid first and given back later, so that guesses sent all at once are counted too.
    const mayGuess = guessesOf(caller).spend();
    const placement = await within(PATIENCE_MS, placeInRoom(code, knock, mayGuess), 'unavailable' as const);
    if (mayGuess && placement !== 'noRoom') guessesOf(caller).spend(-1);
    return placement;
  }

  return async (request: IncomingMessage, response: ServerResponse, code: string | undefined) => {
    // A page that is not allowed must still be able to read that it is not.
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (request.method === 'GET' && code === undefined) return reply(response, 200, { version: VERSION });
    if (request.method !== 'POST') return void response.writeHead(405, { Allow: 'POST' }).end();

    const placement = await place(request, code).catch(() => 'unavailable' as const);
    if (!request.complete) response.setHeader('Connection', 'close');
    if (typeof placement === 'string') reply(response, STATUSES[placement] ?? 409, { refused: placement });
    else reply(response, 200, { code: placement.room.roomId, socket: socketAddress(request, placement) });
  };
}

function reply(response: ServerResponse, status: number, body: Answer | { version: number }): void {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  response.writeHead(status, { ...headers, 'X-Content-Type-Options': 'nosniff' }).end(JSON.stringify(body));
}

/** Undefined for a body that is too long, cut off or not JSON. */
async function readJson(request: IncomingMessage): Promise<unknown> {
  try {
    let body = Buffer.alloc(0);
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      if (body.length > LIMITS.requestBody) return undefined;
    }
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** A process without a public address is known by its port, under the name by which this one was reached. */
function socketAddress({ headers }: IncomingMessage, { room, sessionId }: Reservation): string {
  const { publicAddress = '', processId, roomId } = room;
  const path = `${processId}/${roomId}?sessionId=${sessionId}`;
  if (!publicAddress.startsWith(':')) return publicAddress + path;
  if (processId === matchMaker.processId) return path;
  return `//${headers.host?.replace(/:\d+$/, '')}${publicAddress}/${path}`;
}
