import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startServer, type RunningServer } from '../../src/server/server.ts';

const root = mkdtempSync(join(tmpdir(), 'tank-site-'));
const FILES = {
  'site/index.html': 'page',
  'site/index.html.gz': 'page in gzip',
  'site/index.html.br': 'page in brotli',
  'site/sw.js': 'worker',
  'site/manifest.webmanifest': '{}',
  'site/licenses.txt': '©',
  'site/assets/index-1234.js': 'script',
  'site/assets/old-1234.js': 'old script',
  'site/large.js': 'x'.repeat(20_000_000),
  'site-notes.txt': 'private',
};
let server: RunningServer;

beforeAll(async () => {
  mkdirSync(join(root, 'site/assets'), { recursive: true });
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(root, name), content);
  server = await startServer({ siteFolder: join(root, 'site'), port: 0, host: '127.0.0.1' });
});
afterAll(async () => {
  await server.stop();
  rmSync(root, { recursive: true });
});

/** Unlike `fetch`, this neither tidies the path nor decompresses the answer. */
async function ask(path: string, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: server.address.port, path, headers, method }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

test.each([
  ['gzip, deflate, br', 'br', 'page in brotli'],
  ['gzip', 'gzip', 'page in gzip'],
  ['identity', undefined, 'page'],
])('a browser that accepts "%s" gets the smallest copy it can read', async (accepted, encoding, body) => {
  const answer = await ask('/?inspect', { 'Accept-Encoding': accepted });
  expect(answer).toMatchObject({ body, vary: 'Accept-Encoding', 'content-type': 'text/html;charset=utf-8' });
  expect(answer['content-encoding']).toBe(encoding);
});

test.each([
  ['/assets/index-1234.js', 'public, max-age=31536000, immutable'],
  ['/', 'no-cache'],
  ['/sw.js', 'no-cache'],
  ['/manifest.webmanifest', 'no-cache'],
  ['/health', 'no-store'],
])('%s is cached as "%s"', async (path, caching) => {
  expect(await ask(path)).toMatchObject({ status: 200, 'cache-control': caching });
});

test('an unchanged file is not sent again', async () => {
  const { etag } = await ask('/sw.js');
  expect(await ask('/sw.js', { 'If-None-Match': etag })).toMatchObject({ status: 304, body: '' });
});

test('the page may run only its own scripts', async () => {
  const answer = await ask('/');
  expect(answer['content-security-policy']).toContain("default-src 'self';");
  expect(answer['content-security-policy']).not.toContain('script-src');
  expect(answer['x-content-type-options']).toBe('nosniff');
});

test('plain text is marked as UTF-8', async () => {
  expect(await ask('/licenses.txt')).toMatchObject({ 'content-type': 'text/plain;charset=utf-8' });
});

test.each(['/../site-notes.txt', '/%2e%2e/site-notes.txt', '/..%2fsite-notes.txt', '/assets/', '/%00', '/%', '/x'])(
  '%s is no file of the site',
  async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: '' }),
);

test('a file that a rebuild removed is missing, and that is not cached for a year', async () => {
  rmSync(join(root, 'site/assets/old-1234.js'));
  const answer = await ask('/assets/old-1234.js');
  expect(answer.status).toBe(404);
  expect(answer['cache-control']).toBeUndefined();
});

test('a backward range gets the whole file', async () => {
  expect(await ask('/sw.js', { Range: 'bytes=4-2' })).toMatchObject({ status: 200, body: 'worker' });
});

test('files can only be read', async () => {
  expect(await ask('/sw.js', {}, 'POST')).toMatchObject({ status: 405, allow: 'GET, HEAD' });
  expect(await ask('/sw.js', {}, 'HEAD')).toMatchObject({ status: 200, 'content-length': '6' });
});

function openCopiesOf(name: string) {
  const { ino } = statSync(join(root, name));
  const links = readdirSync('/proc/self/fd').map((descriptor) => `/proc/self/fd/${descriptor}`);
  return links.filter((link) => statSync(link, { throwIfNoEntry: false })?.ino === ino).length;
}

test.runIf(existsSync('/proc/self/fd'))('cancelled downloads close their files, even those not yet begun', async () => {
  const client = connect(server.address.port, '127.0.0.1');
  client.write('GET /large.js HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(5));
  await vi.waitUntil(() => openCopiesOf('site/large.js') === 5, 20_000);
  client.destroy();
  await vi.waitUntil(() => openCopiesOf('site/large.js') === 0, 20_000);
});
