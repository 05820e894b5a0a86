import { RedisPresence } from '@colyseus/redis-presence';
import { within } from '../../deadline.ts';

const CONNECT_MS = 5000;
const RETRY_MS = 500;

/**
 * Colyseus catches no failed command, and one uncaught failure ends a process. So a command waits out an outage, and
 * one that Redis refuses, as a full or read-only one does, counts as done.
 */
export class TolerantPresence extends RedisPresence {
  readonly #connections = [this.pub, this.sub];
  readonly #refusals = new Set<string>();

  /** Rejects if Redis is not there now. */
  async connect(): Promise<this> {
    let cause = 'it does not answer';
    for (const connection of this.#connections) {
      Object.assign(connection.options, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
      connection.on('error', (error: NodeJS.ErrnoException) => (cause = error.code ?? error.message));
    }
    const ready = this.#connections.map((connection) => new Promise((resolve) => connection.once('ready', resolve)));
    if (!(await within(CONNECT_MS, Promise.all(ready), null))) {
      this.shutdown();
      throw new Error(`Cannot reach Redis: ${cause}.`);
    }

    let wasUp = true;
    const report = () => {
      if (this.isUp() === wasUp) return;
      wasUp = !wasUp;
      console.error(wasUp ? 'Redis is back.' : 'Redis is away. Battles go on; new rooms are refused until it is back.');
    };
    for (const connection of this.#connections) connection.on('ready', report).on('reconnecting', report);
    return this;
  }

  isUp = () => this.#connections.every(({ status }) => status === 'ready');

  override shutdown() {
    for (const connection of this.#connections) connection.disconnect();
  }

  override subscribe(...command: Parameters<RedisPresence['subscribe']>) {
    return this.#tolerate(super.subscribe(...command), this);
  }
  override unsubscribe(...command: Parameters<RedisPresence['unsubscribe']>) {
    return this.#tolerate(super.unsubscribe(...command), this);
  }
  override publish(topic: string, data: unknown) {
    return this.#tolerate(super.publish(topic, data), undefined);
  }
  override hset(key: string, field: string, value: string) {
    return this.#tolerate(super.hset(key, field, value), false);
  }
  override hdel(key: string, field: string) {
    return this.#tolerate(super.hdel(key, field), false);
  }
  override hgetall(key: string) {
    return this.#tolerate(super.hgetall(key), {});
  }

  /** Each kind of refusal, which is a reply's first word, is reported once. */
  #tolerate<Result>(command: Promise<Result>, instead: Result): Promise<Result> {
    return command.catch(({ name, message }: Error) => {
      const kind = message.split(' ')[0]!;
      if (name === 'ReplyError' && !this.#refusals.has(kind)) {
        this.#refusals.add(kind);
        console.error(`Redis is refusing commands (${kind}). Battles go on.`);
      }
      return instead;
    });
  }
}
