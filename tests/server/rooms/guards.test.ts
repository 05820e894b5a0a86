import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { SEAT_HOLD_MS, VERSION } from '../../../src/protocol/handshake.ts';
import { decodeClientMessage, decodeServerMessage, encodeClientMessage } from '../../../src/protocol/messages.ts';
import { clientAddress } from '../../../src/server/client-address.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { joinRequest, start } from '../../online/support/player.ts';
import { startWorld, type World } from '../../online/support/world.ts';

async function post(world: World, path: string, body: unknown = {}, headers = {}) {
  const text =
    typeof body === 'string' ? body : JSON.stringify({ version: VERSION, ...joinRequest(), ...(body as object) });
  return (await fetch(world.url + path, { method: 'POST', body: text, headers })).json();
}

/** A socket in a room, with none of the game's manners. */
async function rawSocket(world: World, code: string | null) {
  const answer = await post(world, code ? `rooms/${code}` : 'rooms');
  const socket = new WebSocket(world.url.replace('http', 'ws') + answer.socket);
  await once(socket, 'message');
  return socket;
}

const WALLED_IN = `rules: arena\n\n${`${'@'.repeat(16)}\n`.repeat(16)}`;

test.each([
  ['an empty frame', [Uint8Array.of()]],
  ['text', ['hello']],
  ['an input that is cut short', [Uint8Array.of(1, 0xdb)]],
  ['an input that no device makes', [encodeClientMessage({ type: 'input', tick: 0, input: 7 })]],
  ['a state of its own', [encodeClientMessage({ type: 'sync', sync: {} })]],
  [
    'a colour that does not exist',
    [encodeClientMessage({ type: 'profile', profile: { name: '', colour: 8, hull: 'scout' } })],
  ],
  ['an oversized message', [new Uint8Array(LIMITS.message + 1)]],
  [
    'a flood of inputs',
    Array(LIMITS.messages.burst * 2).fill(encodeClientMessage({ type: 'input', tick: 0, input: 0 })),
  ],
  ['a flood of requests for snapshots', Array(30).fill(encodeClientMessage({ type: 'resync' }))],
])('a client that sends %s loses its own connection and nothing more', async (_, frames) => {
  const world = await startWorld();
  const [ada] = await world.gather(1);
  start(ada);
  const socket = await rawSocket(world, ada.session.code);
  for (const frame of frames) socket.send(frame);
  await world.until(() => socket.readyState === socket.CLOSED, 5000);

  const { tick } = ada.session.match!.confirmed;
  await world.until(() => ada.session.match!.confirmed.tick > tick + 10, 1000);
  expect(ada.session.connected).toBe(true);
});

test.each(['not a level', WALLED_IN, '.'.repeat(5001)])('an owner’s field is checked (%#)', async (field) => {
  const world = await startWorld();
  const socket = await rawSocket(world, null);
  socket.send(encodeClientMessage({ type: 'choose', choices: { field } }));
  await world.until(() => socket.readyState === socket.CLOSED, 1000);
});

test.each([decodeClientMessage, decodeServerMessage])('no bytes make %o throw', (decode) => {
  const message = fc.tuple(fc.nat(6), fc.uint8Array({ maxLength: 12 }));
  fc.assert(
    fc.property(message, ([kind, rest]) => void decode(Uint8Array.of(kind, ...rest))),
    { seed: 1 },
  );
});

test('a request to join is checked, its version first', async () => {
  const world = await startWorld();
  const refusalOf = async (path: string, body: unknown) => (await post(world, path, body)).refused;
  expect(await refusalOf('rooms', JSON.stringify({ version: VERSION - 1 }))).toBe('pageOutdated');
  expect(await refusalOf('rooms', JSON.stringify({ version: VERSION + 1 }))).toBe('serverOutdated');
  expect(await refusalOf('rooms', '{')).toBe('badRequest');
  expect(await refusalOf('rooms', { key: 'short' })).toBe('badRequest');
  expect(await refusalOf('rooms', { padding: 'x'.repeat(LIMITS.requestBody) })).toBe('badRequest');
  expect(await refusalOf('rooms/constructor', {})).toBe('badRequest');
});

test('rooms are unlisted, and a socket needs a reserved place', async () => {
  const world = await startWorld();
  const { socket } = await post(world, 'rooms');
  expect(await (await fetch(`${world.url}rooms`)).json()).toEqual({ version: VERSION });
  expect((await fetch(`${world.url}matchmake/battle`)).status).toBe(404);
  const [error] = await once(new WebSocket(`${world.url.replace('http', 'ws')}${socket}x`), 'error');
  expect(error.message).toContain('401');
});

test('wrong codes soon run out, even under a forged address, but a player can still return to their seat', async () => {
  const world = await startWorld();
  const [ada] = await world.gather(1);
  const guess = (number: number) => post(world, 'rooms/00000000', {}, { 'X-Forwarded-For': `192.0.2.${number}` });
  const answers = await Promise.all(Array.from({ length: LIMITS.guesses.burst + 5 }, (_, number) => guess(number)));
  expect(answers.filter(({ refused }) => refused === 'noRoom')).toHaveLength(LIMITS.guesses.burst);

  const path = `rooms/${ada.session.code}`;
  expect(await post(world, path)).toEqual({ refused: 'tooManyTries' });
  expect(await post(world, path, { key: ada.key })).toHaveProperty('socket');
  await world.pass(6100, 100);
  expect(await post(world, path)).toHaveProperty('socket');
});

test('an address has only so many rooms, and those never entered soon end', async () => {
  const world = await startWorld({ trustProxy: true });
  const create = (address: string) => post(world, 'rooms', {}, { 'X-Forwarded-For': address });
  for (let room = 0; room < LIMITS.roomsPerAddress; room++) {
    expect(await create(`192.0.2.1:${4000 + room}`)).toHaveProperty('code');
  }
  expect(await create('192.0.2.9, 192.0.2.1')).toEqual({ refused: 'tooManyRooms' });
  expect(await create('192.0.2.2')).toHaveProperty('code');
  await world.pass(SEAT_HOLD_MS + 1000, 500);
  expect(await create('192.0.2.1')).toHaveProperty('code');
});

test('in a full server, the oldest room that nobody entered gives way, and no other does', async () => {
  const world = await startWorld({ maxRooms: 3 });
  const [ada] = await world.gather(1);
  const [older, newer] = [await post(world, 'rooms'), await post(world, 'rooms')];
  expect((await world.join(null)).session.connected).toBe(true);
  expect((await world.join(older.code)).session.error).toBe('noRoom');
  expect((await world.join(newer.code)).session.connected).toBe(true);
  expect((await world.join(null)).session.error).toBe('serverFull');
  expect(ada.session.connected).toBe(true);
});

test('with origins listed, only those and the server’s own may use the rooms', async () => {
  const world = await startWorld({ allowedOrigins: ['https://games.example'] });
  const from = (origin: string) => post(world, 'rooms', {}, { origin });
  expect(await from('https://games.example')).toHaveProperty('code');
  expect(await from(new URL(world.url).origin)).toHaveProperty('code');
  expect(await from('null')).toEqual({ refused: 'wrongOrigin' });
  expect(await from('https://other.example')).toEqual({ refused: 'wrongOrigin' });
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8::1', '2001:db8:0:0'],
  ['2001:0db8:0:0:a:b:c:d', '2001:db8:0:0'],
  ['2001:db8::1:a:b:c:d', '2001:db8:0:1'],
])('%s counts as %s', (remoteAddress, address) => {
  expect(clientAddress({ headers: {}, socket: { remoteAddress } } as any, false)).toBe(address);
});

test.each([
  ['192.0.2.1:4711', '192.0.2.1'],
  ['203.0.113.5, 192.0.2.1:4711', '192.0.2.1'],
  ['[2001:db8::1]:4711', '2001:db8:0:0'],
  ['[2001:db8::1]', '2001:db8:0:0'],
  ['[::ffff:192.0.2.1]:4711', '192.0.2.1'],
  ['unknown', '127.0.0.1'],
  [undefined, '127.0.0.1'],
])('forwarded for %s counts as %s', (forwarded, address) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '127.0.0.1' } };
  expect(clientAddress(request as any, true)).toBe(address);
});
