import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { within } from '../../deadline.ts';
import {
  isRoomCode,
  JOIN_REQUEST,
  mismatchOf,
  VERSION,
  type JoinAnswer,
  type Dismissal,
} from '../../protocol/handshake.ts';
import { clientAddress, isOriginAllowed } from '../client-address.ts';
import { LIMITS } from '../limits.ts';
import { limitByAddress } from '../rate-limit.ts';
import {
  isLocalRoom,
  isOwnProcess,
  placeInNewRoom,
  placeInRoom,
  type Placement,
  type Reservation,
} from './matchmaking.ts';
import { socketPath } from './sockets.ts';

/** Long enough for Colyseus to give up on a process that does not answer, and try its own. */
const TIMEOUT_MS = 6000;

const STATUSES: Partial<Record<Dismissal, number>> = {
  badRequest: 400,
  wrongOrigin: 403,
  removed: 403,
  roomLocked: 403,
  noRoom: 404,
  tooManyTries: 429,
  tooManyRooms: 429,
  serverFull: 503,
  unavailable: 503,
};

interface JoinOptions {
  trustProxy: boolean;
  allowedOrigins: readonly string[];
  /** False while Redis is away. */
  canShare(): boolean;
}

/** Answers `GET /rooms` with the version, `POST /rooms` with a new room, and `POST /rooms/CODE` with a place in one. */
export function answerJoinRequests({ trustProxy, allowedOrigins, canShare }: JoinOptions) {
  const requestsOf = limitByAddress(LIMITS.requests);
  const guessesOf = limitByAddress(LIMITS.guesses);

  async function place(request: IncomingMessage, code: string | undefined): Promise<Placement> {
    const address = clientAddress(request, trustProxy);
    if (!isOriginAllowed(request, allowedOrigins)) return 'wrongOrigin';
    if (!requestsOf(address).spend()) return 'tooManyTries';

    const body = await readJson(request);
    // The version comes first, because another version's request may have another shape.
    const mismatch = v.is(v.pick(JOIN_REQUEST, ['version']), body) && mismatchOf(body.version, VERSION);
    if (mismatch) return mismatch;
    const { success, output: join } = v.safeParse(JOIN_REQUEST, body);
    if (!success || (code !== undefined && !isRoomCode(code))) return 'badRequest';

    if (!canShare() && !(code && isLocalRoom(code))) return 'unavailable';
    if (code === undefined) return within(TIMEOUT_MS, placeInNewRoom({ request: join, address }), 'unavailable');

    // Paid first and given back later, so that guesses sent all at once are counted too.
    const mayGuess = guessesOf(address).spend();
    const placement = await within(TIMEOUT_MS, placeInRoom(code, join, mayGuess), 'unavailable' as const);
    if (mayGuess && placement !== 'noRoom') guessesOf(address).spend(-1);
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
    else reply(response, 200, { code: placement.code, socket: socketAddress(request, placement) });
  };
}

function reply(response: ServerResponse, status: number, body: JoinAnswer | { version: number }): void {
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
function socketAddress({ headers }: IncomingMessage, reservation: Reservation): string {
  const { code, token, publicAddress } = reservation;
  const path = socketPath(code, token);
  if (!publicAddress.startsWith(':')) return publicAddress + path;
  return isOwnProcess(reservation) ? path : `//${headers.host?.replace(/:\d+$/, '')}${publicAddress}/${path}`;
}
