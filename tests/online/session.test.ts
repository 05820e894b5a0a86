import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { requestPlace } from '../../src/online/socket.ts';
import { joinRequest } from './support/player.ts';
import { startWorld } from './support/world.ts';

test.each([
  [404, 404, 'staticHost'],
  [501, 404, 'staticHost'],
  [405, 200, 'staticHost'],
  [502, 502, 'noServer'],
])('a site that answers a POST with %i and a GET with %i is taken for %s', async (post, get, error) => {
  const site = createServer(({ method }, response) => response.writeHead(method === 'POST' ? post : get).end('<p>'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close());
  expect(await requestPlace(`http://127.0.0.1:${site.address().port}/`, '12345678', joinRequest())).toBe(error);
});

test('a choice that a dead connection swallows is reported, and one that arrives is not', async () => {
  const world = await startWorld();
  const proxy = await world.proxy({ roundTrip: 20, jitter: 0 });
  const owner = await world.join(null, { server: proxy.url });
  const { session } = owner;
  session.send({ type: 'lock', locked: true });
  await world.until(() => session.lobby!.locked);
  proxy.silence();
  await world.until(() => !session.connected);
  expect(owner.unsent).toBe(0);

  session.send({ type: 'choose', choices: { mode: 'campaign' } });
  expect(owner.unsent).toBe(1);
  await world.until(() => session.connected);
  proxy.silence();
  session.send({ type: 'choose', choices: { mode: 'campaign' } });
  await world.until(() => !session.connected);
  expect(owner.unsent).toBe(2);
});
