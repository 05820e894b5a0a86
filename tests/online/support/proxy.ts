import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { randomBelow } from '../../../src/game/random.ts';

export interface Lag {
  /** The mean, in milliseconds. */
  roundTrip: number;
  /** Each way, every chunk takes up to this much more or less. */
  jitter: number;
}

/** A TCP proxy on loopback that delays what passes through it, and keeps its order. */
export async function startProxy(target: string, { roundTrip, jitter }: Lag, seed = 1) {
  const stream = { random: seed };
  const sockets = new Set<Socket>();
  const silenced = new Set<Socket>();
  let stalledUntil = 0;

  function relay(from: Socket, to: Socket) {
    const waiting: (() => void)[] = [];
    function later(deliver: () => void) {
      if (silenced.has(from)) return;
      const delay = roundTrip / 2 - jitter + randomBelow(stream, 2 * jitter + 1);
      // Whichever timer comes first delivers the oldest, so nothing overtakes.
      waiting.push(deliver);
      setTimeout(() => waiting.shift()!(), Math.max(stalledUntil - performance.now(), 0) + delay);
    }
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end())).on('error', () => {});
  }

  const server = createServer((near) => {
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** Holds everything back, both ways, and then lets it all through. */
    stall: (milliseconds: number) => void (stalledUntil = performance.now() + milliseconds),
    /** As when a phone changes network: the connections so far carry nothing more, and nobody is told. */
    silence: () => sockets.forEach((socket) => silenced.add(socket)),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
