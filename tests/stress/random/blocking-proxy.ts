import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A proxy that hangs up on everyone. A browser given `proxy` can reach `allowed` and nothing else, workers included. */
export async function startBlockingProxy(allowed: string) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    proxy: {
      server: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      // The first rule takes away the exception that Chromium makes for all of loopback.
      bypass: `<-loopback>,${new URL(allowed).host}`,
    },
    stop: () => once(server.close(), 'close'),
  };
}
