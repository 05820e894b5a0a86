import { expect, test, vi } from 'vitest';
import { makeInput } from '../../src/game/input.ts';
import { isOver } from '../../src/game/outcome.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { campaign, stagePlan } from '../../src/modes/campaign.ts';
import { beginBattle, hasProgress } from '../../src/play/local-match.ts';
import { openSession } from '../../src/play/session.ts';
import { options } from '../modes/support.ts';
import { reopen } from '../storage/support.ts';

const CORRIDOR = ['EE', 'EE', ...Array(12).fill('..'), '11', '11'].map((cells) => cells.padEnd(16, '@')).join('\n');

/** Stage 1, on a map where holding fire wins. */
async function start(saves, mode = 'campaign') {
  const { setup, drivers } = await stagePlan(1, options());
  const level = readLevelText(`enemies: 1 basic\n${CORRIDOR}`);
  const session = await openSession(beginBattle({ mode, drivers, setup: { ...setup, level } }), saves, {
    newSeed: () => 8,
  });
  session.save();
  return session;
}

function fireUntil({ match }, done) {
  while (!done(match.state)) match.tick([makeInput(null, true)]);
}

async function afterReload(saves) {
  await saves.flush();
  return reopen();
}

test('a win is recorded on the tick that decides it, with no screen to show it', async () => {
  const saves = await reopen();
  const session = await start(saves);
  expect(hasProgress(session.match.state)).toBe(false);
  fireUntil(session, ({ outcome }) => outcome);
  expect(hasProgress(session.match.state)).toBe(true);
  expect((await afterReload(saves)).records.campaign.solo.normal[1]).toMatchObject({ flawless: true });
});

test('the next stage takes the place of a won one, with the choices now in force', async () => {
  const saves = await reopen();
  const session = await start(saves);
  await saves.changeSettings({ difficulty: 'easy' });
  await saves.changeChoices('skirmish', { partner: 'person' });
  fireUntil(session, isOver);
  await session.next();
  expect((await afterReload(saves)).battles.campaign!.snapshot.setup).toMatchObject({
    stage: 2,
    difficulty: 'easy',
    seats: [{ score: session.match.state.seats[0]!.score }],
  });
});

test('a won stage stays saved while the next cannot be fetched, and goes on from there later', async () => {
  const saves = await reopen();
  const session = await start(saves);
  vi.spyOn(campaign, 'next').mockRejectedValueOnce(new Error('offline'));
  fireUntil(session, isOver);
  await expect(session.next()).rejects.toThrow('offline');
  const later = await afterReload(saves);
  expect(later.battles.campaign!.snapshot.outcome).toMatchObject({ result: 'won' });

  const continued = await openSession(later.battles.campaign!, later, { newSeed: () => 9 });
  for (const each of [session, continued]) expect((await each.next())!.snapshot.setup.stage).toBe(2);
});

test('a battle touches no other mode’s, and the editor’s is never stored', async () => {
  const saves = await reopen();
  for (const mode of ['campaign', 'skirmish', 'level']) await start(saves, mode);
  fireUntil(await start(saves, 'draft'), ({ outcome }) => outcome);
  const challenge = await start(saves, 'challenge');
  fireUntil(challenge, isOver);
  expect(await challenge.next()).toBeNull();

  const kept = Object.values((await afterReload(saves)).battles).flatMap((battle) => battle?.mode ?? []);
  expect(kept).toEqual(['campaign', 'skirmish', 'level']);
});
