import { expect, onTestFinished, test, vi } from 'vitest';
import { LEFT } from '../../src/game/geometry.ts';
import { makeInput } from '../../src/game/input.ts';
import { isOver } from '../../src/game/outcome.ts';
import { requestPlace } from '../../src/online/socket.ts';
import { startCommand, type Command } from '../online/support/command.ts';
import { createPlayer, joinRequest, namesSeenBy, start } from '../online/support/player.ts';
import { freePort } from '../online/support/ports.ts';
import { startRedis } from '../online/support/redis.ts';

const until = <T>(isDone: () => T) => vi.waitUntil(isDone, { timeout: 45_000, interval: 50 });

async function ownRedis(port: number) {
  const redis = await startRedis(port);
  onTestFinished(redis.kill);
  return redis;
}

async function startCluster() {
  const port = await freePort();
  const redis = await ownRedis(port);
  const flags = ['--redis', `redis://127.0.0.1:${port}`];
  const processes = [await startCommand(...flags), await startCommand(...flags)];
  onTestFinished(async () => void (await Promise.all(processes.map((each) => each.stop('SIGKILL')))));
  return { port, redis, processes };
}

async function join({ url }: Command, code: string | null, key = '') {
  const player = createPlayer(url, code, { key });
  const frames = setInterval(player.frame, 16);
  onTestFinished(() => (clearInterval(frames), player.session.leave()));
  await until(() => player.session.lobby || player.session.error);
  return player;
}

/** Makes rooms through the first process until one is placed in `home`. Processes tell their load once a second. */
function roomIn(home: Command, [entrance]: Command[]) {
  async function ownerIfAtHome() {
    const owner = await join(entrance, null);
    const place = await requestPlace(entrance.url, owner.session.code, joinRequest(owner.key));
    return new URL(place['socket']).port === new URL(home.url).port && owner;
  }
  return vi.waitUntil(ownerIfAtHome, { timeout: 45_000, interval: 600 });
}

test('a room is joined through any process, and killing a process ends only its rooms', async () => {
  const { processes } = await startCluster();
  const [first, second] = processes;
  const [ada, cy] = [await roomIn(first, processes), await roomIn(second, processes)];
  const [bo, di] = [await join(second, ada.session.code), await join(first, cy.session.code)];
  for (const guest of [bo, di]) expect(namesSeenBy(guest)).toEqual(['Player 1', 'Player 2']);
  for (const owner of [ada, cy]) start(owner);
  await until(() => bo.session.match && di.session.match);

  await second.stop('SIGKILL');
  await until(() => cy.session.error && di.session.error);
  expect([cy.session.error, di.session.error]).toEqual(['roomEnded', 'roomEnded']);
  const { tick } = bo.session.match!.confirmed;
  await until(() => bo.session.match!.confirmed.tick > tick + 30);
  expect([ada, bo].map(({ session }) => session.match!.syncs)).toEqual([1, 1]);
  expect((await join(first, null)).session.connected).toBe(true);

  expect(await first.stop(), first.errors()).toEqual([0, null]);
  await until(() => bo.session.error === 'shutdown');
});

test('without Redis battles finish and new rooms are refused, until it is back', async () => {
  const { port, redis, processes } = await startCluster();
  const [first, second] = processes;
  const ada = await roomIn(first, processes);
  const { code } = ada.session;
  const [bo, leaver] = [await join(second, code), await join(second, code)];
  const loner = await roomIn(second, processes);
  ada.session.send({ type: 'choose', choices: { mode: 'campaign', difficulty: 'hard' } });
  start(ada);
  await until(() => bo.session.match);

  await redis.kill();
  await until(() => processes.every(({ errors }) => errors().includes('Redis is away')));
  for (const player of [leaver, loner]) player.session.leave();
  for (const each of processes) expect((await join(each, null)).session.error).toBe('unavailable');
  const reloaded = await join(first, code, bo.key);
  reloaded.drive = () => makeInput(LEFT, true);
  await until(() => isOver(ada.session.match!.state));
  // By default the Redis client fails waiting commands after 20 attempts, which Colyseus does not survive.
  const outlasted = performance.now() + 12_000;
  await until(() => performance.now() > outlasted);

  const secondRedis = await ownRedis(port);
  await until(() => processes.every(({ errors }) => errors().includes('Redis is back')));
  expect(namesSeenBy(await join(second, code))).toEqual(['Player 1', 'Player 2', 'Player 4']);
  expect((await join(second, null)).session.connected).toBe(true);

  expect(await second.stop()).toEqual([0, null]);
  await secondRedis.kill();
  expect(await first.stop(), first.errors()).toEqual([0, null]);
  for (const { errors } of processes) expect(errors().replace(/^Redis is .*\n/gm, '')).toBe('');
});

test.each([
  ['OOM', () => ['CONFIG', 'SET', 'maxmemory', '1']],
  ['READONLY', (closedPort: number) => ['REPLICAOF', '127.0.0.1', `${closedPort}`]],
])('while Redis answers %s, battles go on and players come and go', async (refusal, command) => {
  const { redis, processes } = await startCluster();
  const [first, second] = processes;
  const ada = await roomIn(first, processes);
  start(ada);
  expect(redis.command(...command(await freePort()))).toBe('OK\n');

  const bo = await join(second, ada.session.code);
  expect(bo.session.match).not.toBe(null);
  bo.session.leave();
  for (const each of processes) (await join(each, null)).session.leave();
  await until(() => processes.some(({ errors }) => errors().includes(refusal)));
  const { tick } = ada.session.match!.confirmed;
  await until(() => ada.session.match!.confirmed.tick > tick + 90);

  for (const each of processes) {
    expect(await each.stop()).toEqual([0, null]);
    expect(each.errors().replace(`Redis is refusing commands (${refusal}). Battles go on.\n`, '')).toBe('');
  }
});

test('a process that is stopped during a join keeps its rooms, and is joined once it runs again', async () => {
  const { processes } = await startCluster();
  const [first, second] = processes;
  const { code } = (await roomIn(second, processes)).session;
  second.signal('SIGSTOP');
  for (const attempt of [1, 2]) expect((await join(first, code)).session.error, `${attempt}`).toBe('unavailable');
  second.signal('SIGCONT');
  expect((await join(first, code)).session.connected).toBe(true);
});

test('a Redis that is not there at the start is refused in one line, without its password', async () => {
  const starting = startCommand('--redis', `redis://:secret@127.0.0.1:${await freePort()}`);
  await expect(starting).rejects.toThrow(/^tank-battle: Cannot reach Redis: ECONNREFUSED\.\n$/);
});
