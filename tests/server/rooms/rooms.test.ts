import '../../online/support/fixed-seed.ts';
import { expect, test } from 'vitest';
import { checksum } from '../../../src/game/checksum.ts';
import { DOWN, LEFT } from '../../../src/game/geometry.ts';
import { makeInput } from '../../../src/game/input.ts';
import { isOver } from '../../../src/game/outcome.ts';
import { tankOf } from '../../../src/game/queries.ts';
import { LIMITS } from '../../../src/server/limits.ts';
import { requestPlace } from '../../../src/online/socket.ts';
import { joinRequest, namesSeenBy, start, type Player } from '../../online/support/player.ts';
import { rerun } from '../../online/support/watch.ts';
import { startWorld } from '../../online/support/world.ts';

const LONG_STEP = 100;
const seatNames = ({ session }: Player) => session.match!.confirmed.setup.seats.map(({ name }) => name);
const NO_LAG = { roundTrip: 0, jitter: 0 };

test('eight get in, each with a name and a colour of their own, and the ninth is told the room is full', async () => {
  const world = await startWorld();
  const [ada] = await world.gather(6);
  const { code } = ada.session;
  await world.join(code, { name: '\u202e<i>Bo</i>\n and far too long' });
  const twin = await world.join(code, { name: 'Player 1' });

  expect(namesSeenBy(twin).slice(5)).toEqual(['Player 6', '<i>Bo</i>  and f', 'Player 1 2']);
  expect(new Set(twin.session.lobby!.players.map(({ colour }) => colour)).size).toBe(8);
  expect((await world.join(code)).session.error).toBe('roomFull');
  expect((await world.join('00000000')).session.error).toBe('noRoom');
});

test('only the owner picks, starts and removes, and the room passes on when they leave', async () => {
  const world = await startWorld();
  const [ada, bo, cy] = await world.gather(3);
  bo.session.send({ type: 'choose', choices: { mode: 'campaign' } });
  bo.session.send({ type: 'remove', id: ada.session.lobby!.you });
  start(bo);
  await world.pass(200);
  expect(ada.session).toMatchObject({ connected: true, match: null, lobby: { choices: { mode: 'arena' } } });

  ada.session.leave();
  await world.until(() => bo.session.lobby!.owner === bo.session.lobby!.you);
  bo.session.send({ type: 'remove', id: cy.session.lobby!.you });
  await world.until(() => cy.session.error === 'removed');
  expect((await world.join(bo.session.code, { key: cy.key })).session.error).toBe('removed');
  await world.pass(100);
  expect(namesSeenBy(bo)).toEqual(['Player 2']);
});

test('a latecomer gets a new seat or a bot’s, and a bot takes over from whoever leaves', async () => {
  const world = await startWorld();
  const [ada] = await world.gather(1);
  ada.session.send({ type: 'choose', choices: { bots: 6 } });
  start(ada);
  await world.pass(300);
  const bo = await world.join(ada.session.code);
  const cy = await world.join(ada.session.code);
  await world.pass(100);
  expect(seatNames(ada)).toEqual(['Player 1', 'Player 3', 'B', 'C', 'D', 'E', 'F', 'Player 2']);
  expect(new Set(cy.session.match!.confirmed.setup.seats.map(({ colour }) => colour)).size).toBe(8);
  expect(ada.session.match!.recording).toBe(null);

  bo.session.leave();
  await world.pass(2500);
  expect(seatNames(cy)[7]).toBe('A');
  expect(cy.session.match!.syncs).toBe(2);
});

test('a seat is held for 30 seconds with its tank standing, and comes back with the recording so far', async () => {
  const world = await startWorld();
  const proxy = await world.proxy(NO_LAG);
  const [ada, bo] = await world.gather(2, [world.url, proxy.url]);
  bo.drive = () => makeInput(DOWN, true);
  start(ada);
  await world.pass(1000);
  proxy.stop();
  await world.pass(200);
  const doing = () => [tankOf(ada.session.match!.confirmed, 1)!.y, ada.session.match!.confirmed.seats[1].shotsFired];
  const before = doing();
  await world.pass(29_000, LONG_STEP);
  expect(doing()).toEqual(before);

  const back = await world.join(ada.session.code, { key: bo.key });
  const match = back.session.match!;
  expect(match.seat).toBe(1);
  expect(rerun(match)).toBe(checksum(match.confirmed));

  const tab = await world.join(ada.session.code, { key: bo.key });
  await world.until(() => back.session.error === 'replaced' && bo.session.error === 'lost');
  expect(tab.session.match!.seat).toBe(1);
});

test('an owner who stays away hands over, and a room ends once it is empty or idle', async () => {
  const world = await startWorld();
  const proxy = await world.proxy(NO_LAG);
  const [ada, bo] = await world.gather(2, [proxy.url]);
  const [idler] = await world.gather(1);
  start(ada);
  await world.until(() => bo.session.match);
  proxy.stop();
  await world.pass(31_000, LONG_STEP);
  expect(bo.session.lobby).toMatchObject({ owner: 2, players: [{ id: 2 }] });

  bo.session.leave();
  await world.pass(200);
  expect((await world.join(bo.session.code)).session.error).toBe('noRoom');
  await world.pass(LIMITS.idleMs - 40_000, 500);
  expect(idler.session.error).toBe(null);
  await world.until(() => idler.session.error === 'idle', 20_000, 500);
});

test('a new room waits while its owner is in another app, sending the link', async () => {
  const world = await startWorld();
  const proxy = await world.proxy(NO_LAG);
  const [ada] = await world.gather(1, [proxy.url]);
  proxy.stop();
  await world.pass(120_000, 500);
  await world.join(ada.session.code);
  await world.pass(55_000, 500);
  const back = await world.join(ada.session.code, { key: ada.key });
  expect(back.session.lobby).toMatchObject({ you: 1, owner: 1, players: [{ id: 1 }, { id: 2 }] });
});

test('in the campaign a third player watches, and takes a seat that is left', async () => {
  const world = await startWorld();
  const [ada, bo, cy] = await world.gather(3);
  ada.session.send({ type: 'choose', choices: { mode: 'campaign', difficulty: 'hard' } });
  start(ada);
  await world.pass(200);
  expect(cy.session.match!.localSeats).toEqual([]);
  bo.session.leave();
  await world.until(() => cy.session.match!.seat === 1);
  expect(cy.session.match!.confirmed.setup.seats[1]).toMatchObject({ name: 'Player 3', wingman: false });

  cy.drive = () => makeInput(LEFT, true);
  await world.until(() => isOver(ada.session.match!.state) && isOver(cy.session.match!.state));
  expect(ada.session.match!.state.outcome!.cause).toBe('base');
  expect(checksum(ada.session.match!.state)).toBe(checksum(cy.session.match!.state));
});

test('a room that ends with a reservation unused makes way at once', async () => {
  const world = await startWorld({ maxRooms: 1 });
  const [ada] = await world.gather(1);
  await requestPlace(world.url, ada.session.code, joinRequest(ada.key));
  ada.session.leave();
  await world.pass(200);
  expect((await world.join(null)).session.error).toBe(null);
});

test('a server that stops tells its players', async () => {
  const world = await startWorld();
  const party = await world.gather(2);
  start(party[0]);
  await world.pass(200);
  await world.stop();
  expect(party.map(({ session }) => session.error)).toEqual(['shutdown', 'shutdown']);
});

test('a result comes back after a reload, to a watcher too, until it is closed', async () => {
  const world = await startWorld();
  const [ada, bo, cy] = await world.gather(3);
  ada.session.send({ type: 'choose', choices: { mode: 'campaign', difficulty: 'hard' } });
  start(ada);
  bo.drive = () => makeInput(LEFT, true);
  await world.until(() => ada.session.match && isOver(ada.session.match.state));
  ada.session.closeResult();
  await world.pass(200);

  const reload = ({ key }: Player) => world.join(ada.session.code, { key });
  expect((await reload(ada)).session.match).toBe(null);
  for (const player of [bo, cy]) expect(isOver((await reload(player)).session.match!.state)).toBe(true);
  expect((await world.join(ada.session.code)).session.match).toBe(null);
});

test('no monitoring agent has been started along with Colyseus', async () => {
  await (await startWorld()).gather(1);
  expect(Symbol.for('@pm2/io') in globalThis).toBe(false);
});
