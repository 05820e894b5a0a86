import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { startServer, type ServerOptions } from '../../../src/server/server.ts';
import { createPlayer, type Player } from './player.ts';
import { startProxy, type Lag } from './proxy.ts';

// The real server and real clients over real loopback sockets, but on a clock that only the test moves.
// So a busy machine changes no result, and a minute of play takes a few seconds.

const STEPS_A_FRAME = 3;
const STEP_MS = 1000 / 60 / STEPS_A_FRAME;

export type World = Awaited<ReturnType<typeof startWorld>>;

export async function startWorld(options: Partial<ServerOptions> = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  const server = await startServer({ siteFolder: 'public', port: 0, host: '127.0.0.1', ...options });
  const url = `http://127.0.0.1:${server.address.port}/`;
  const players: Player[] = [];
  const proxies: { stop(): void }[] = [];
  let steps = 0;
  let stopped: Promise<void> | undefined;

  async function step(milliseconds = STEP_MS) {
    vi.advanceTimersByTime(milliseconds);
    steps += 1;
    players.forEach((player, index) => (steps + index) % STEPS_A_FRAME === 0 && player.frame());
    // One turn of the event loop to write, and one to read.
    await nextTurn();
    await nextTurn();
  }

  async function until(isDone: () => unknown, withinMs = 20_000, stepMs = STEP_MS) {
    for (const end = performance.now() + withinMs; !isDone(); await step(stepMs)) {
      if (performance.now() > end) throw new Error(`Not within ${withinMs} ms: ${isDone}`);
    }
  }

  /** Long steps suit a wait in which nobody drives. */
  function pass(milliseconds: number, stepMs = STEP_MS) {
    const end = performance.now() + milliseconds;
    return until(() => performance.now() >= end, Infinity, stepMs);
  }

  async function settle<Result>(work: Promise<Result>): Promise<Result> {
    let done = false;
    work.finally(() => (done = true)).catch(() => {});
    await until(() => done);
    return work;
  }

  /** Resolves once the player is in the room, or has been turned away. */
  async function join(code: string | null, { server = url, key = '', name = '' } = {}) {
    const player = createPlayer(server, code, { key, name });
    players.push(player);
    await until(() => player.session.lobby || player.session.error);
    return player;
  }

  const stop = () => settle((stopped ??= server.stop()));

  onTestFinished(async () => {
    for (const { session } of players) session.leave();
    for (const proxy of proxies) proxy.stop();
    await stop();
    vi.useRealTimers();
  });

  return {
    url,
    until,
    pass,
    settle,
    join,
    stop,
    /** A room of this many, its owner first. */
    async gather(count: number, servers: string[] = []) {
      const party = [await join(null, { server: servers[0] })];
      while (party.length < count) party.push(await join(party[0].session.code, { server: servers[party.length] }));
      await until(() =>
        party.every(({ session }) => session.lobby!.players.filter((each) => each.connected).length === count),
      );
      return party;
    },
    async proxy(lag: Lag) {
      const proxy = await startProxy(url, lag, proxies.length + 1);
      proxies.push(proxy);
      return proxy;
    },
  };
}
