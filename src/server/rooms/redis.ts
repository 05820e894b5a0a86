import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { within } from '../../deadline.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 500;

/** What lets several processes share rooms. */
export interface Sharing {
  presence: Presence;
  driver: MatchMakerDriver;
  isUp(): boolean;
  close(): Promise<void>;
}

/** Rejects if Redis is not there now. If it goes away later, `onReturn` is called when it is back. */
export async function connectRedis(url: string, onReturn: () => void): Promise<Sharing> {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Colyseus makes its own connections, and offers no other way to watch or close them.
  const connections: Redis[] = [presence['pub'] as Redis, presence['sub'] as Redis, driver['_client']];
  const isUp = () => connections.every(({ status }) => status === 'ready');
  async function close() {
    // Hanging up on a command that is under way would fail it.
    if (isUp()) await within<unknown>(RETRY_MS, Promise.allSettled(connections.map((each) => each.ping())), null);
    for (const connection of connections) connection.disconnect();
  }

  let cause = 'it does not answer';
  for (const connection of connections) {
    // Colyseus catches no failed command, so during an outage commands must wait instead of failing.
    Object.assign(connection.options, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
    connection.on('error', (error: NodeJS.ErrnoException) => (cause = error.code ?? error.message));
  }

  const ready = connections.map((connection) => new Promise((resolve) => connection.once('ready', resolve)));
  if (!(await within(CONNECT_MS, Promise.all(ready), null))) {
    await close();
    throw new Error(`Cannot reach Redis: ${cause}.`);
  }

  let wasUp = true;
  function report() {
    if (isUp() === wasUp) return;
    wasUp = !wasUp;
    console.error(wasUp ? 'Redis is back.' : 'Redis is away. Battles go on; new rooms are refused until it is back.');
    if (wasUp) onReturn();
  }
  for (const connection of connections) connection.on('ready', report).on('reconnecting', report);
  return { presence, driver, isUp, close };
}
