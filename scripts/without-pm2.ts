import type { Plugin } from 'vitest/config';

const EMPTY = '\0without-pm2';

/** Colyseus starts PM2's monitoring agent if it can import one. The agent patches `http` and swallows errors. */
export const withoutPm2 = (): Plugin => ({
  name: 'without-pm2',
  enforce: 'pre',
  // A test leaves packages to Node, unless they are named here.
  config: () => ({ test: { server: { deps: { inline: ['@colyseus/core'] } } } }),
  resolveId: (id) => (id === '@pm2/io' ? EMPTY : null),
  load: (id) => (id === EMPTY ? 'export {}' : null),
});
