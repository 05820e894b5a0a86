import '../online/support/fixed-seed.ts';
import { expect, test } from 'vitest';
import { isOver } from '../../src/game/outcome.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { randomInputs } from '../game/invariants.ts';
import { skilfully, start } from '../online/support/player.ts';
import { startWorld } from '../online/support/world.ts';

const TEN_MINUTES = 600 * TICKS_PER_SECOND;

test('over 10 minutes with 8 players at 150 ms, no checksum differs', async () => {
  const world = await startWorld();
  const proxies = await Promise.all(Array.from({ length: 8 }, () => world.proxy({ roundTrip: 150, jitter: 20 })));
  const party = await world.gather(
    8,
    proxies.map(({ url }) => url),
  );
  party.forEach((player, seat) => {
    const next = randomInputs(seat, 1);
    player.drive = seat < 2 ? skilfully() : () => next()[0];
  });

  for (let battle = 1, ticks = 0; ticks < TEN_MINUTES; battle++) {
    start(party[0]);
    const hasEnded = ({ session: { match } }) => match?.battle === battle && isOver(match.state);
    await world.until(() => party.every(hasEnded), 240_000);
    // A checksum that differs brings a second snapshot, and the last comes after the last tick.
    await world.pass(500);
    expect(party.map(({ session }) => session.match!.syncs)).toEqual(Array(8).fill(1));
    ticks += party[0].session.match!.confirmed.tick;
  }
});

test('two win a stage at 150 ms, and take their score to the next', async () => {
  const world = await startWorld();
  const { url } = await world.proxy({ roundTrip: 150, jitter: 20 });
  const [ada, bo] = await world.gather(2, [url, url]);
  for (const player of [ada, bo]) player.drive = skilfully();
  ada.session.send({ type: 'choose', choices: { mode: 'campaign', difficulty: 'easy' } });
  start(ada);
  await world.until(() => bo.session.match && isOver(bo.session.match.state), 600_000);
  await world.pass(500);
  const scores = bo.session.match!.confirmed.seats.map(({ score }) => score);

  start(ada);
  await world.until(() => bo.session.match!.battle === 2);
  expect(bo.session.match!.confirmed.setup).toMatchObject({ stage: 2, seats: scores.map((score) => ({ score })) });
  expect(Math.min(...scores)).toBeGreaterThan(0);
});
