import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { readLevelText } from '../../src/levels/text.ts';
import { challengeId, decodeChallengeLink, encodeChallengeLink } from '../../src/modes/challenge/link.ts';
import { contestOf } from '../../src/modes/challenge/contest.ts';
import { makeBackup, restoreBackup } from '../../src/storage/backup.ts';
import { challengesIn } from '../../src/storage/challenges.ts';
import { keptReplaysIn } from '../../src/storage/kept-replays.ts';
import { recordBattle, setupOf } from '../replay/battles.ts';
import { addWin, envelope, levelText, readRaw, reopen, useNewDevice, writeRaw } from './support.ts';

const level = readLevelText(levelText('Duel'));

// Entries are ordered by time, and a quick machine could make two in one millisecond.
beforeEach(() => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});

/** Each score has a replay of its own length, so that it has an id of its own. */
const attempt = (points: number, seed = 1) => ({
  ...contestOf(recordBattle(setupOf(level, seed, 'normal'), points)),
  speed: 100,
});
const score = (points: number) => ({ points, unit: 'points', winTicks: null });

async function player(name: string) {
  useNewDevice();
  const saves = await reopen();
  await saves.changeSettings({ playerName: name });
  const challenges = challengesIn(saves);
  const { rivalry } = challenges;
  async function send(entry) {
    await challenges.markSent(entry.id);
    return entry.link;
  }
  return {
    saves,
    challenges,
    rivalry,
    async challenge(points: number) {
      const made = await challenges.make({ ...attempt(points), answers: null }, score(points));
      return send(rivalry().entryOf(challengeId(made)));
    },
    /** Returns the challenge's id. */
    async open(link: string) {
      const challenge = await decodeChallengeLink(link);
      await challenges.receive(challenge, score(challenge.replay.summary.ticks));
      return challengeId(challenge);
    },
    play: (id: string, points: number, seed = 1) => challenges.answer(id, attempt(points, seed), score(points)),
    sendBack: (id: string) => send(rivalry().roundOf(id).answer),
    tallies: () => rivalry().rivals.map((r) => `${r.name} ${r.namesake}: ${r.won} ${r.lost} ${r.drawn}`),
    lists: () => [rivalry().toAnswer, rivalry().awaited].map((list) => list.map((entry) => entry.score.points)),
  };
}

test('a first challenge made twice at once, as by a double tap, has one sender', async () => {
  const ann = await player('Ann');
  await Promise.all([ann.challenge(16), ann.challenge(16)]);
  expect(ann.lists()).toEqual([[], [16]]);
});

test('an exchange runs until an answer fails to win, and both sides count each round once', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  const first = await ann.challenge(16);
  const id = await bo.open(first);
  expect([ann.lists(), bo.lists()]).toEqual([
    [[], [16]],
    [[16], []],
  ]);

  for (const points of [9, 21, 12]) await bo.play(id, points);
  const reply = await bo.sendBack(id);
  const replyId = await ann.open(reply);
  await Promise.all([ann.open(reply), ann.open(first), bo.open(first), bo.open(reply)]);
  expect([ann.tallies(), bo.tallies()]).toEqual([['Bo 1: 0 1 0'], ['Ann 1: 1 0 0']]);
  expect([ann.lists(), bo.lists()]).toEqual([
    [[21], []],
    [[], [21]],
  ]);

  await ann.play(replyId, 21);
  await bo.open(await ann.sendBack(replyId));
  expect([ann.tallies(), bo.tallies()]).toEqual([['Bo 1: 0 1 1'], ['Ann 1: 1 0 1']]);
  expect([...ann.lists(), ...bo.lists()].flat()).toEqual([]);
});

test('two friends with one name are two rivals, and neither counts the other’s answer', async () => {
  const [ann, bo, namesake] = [await player('Ann'), await player('Bo'), await player('Bo')];
  const link = await ann.challenge(16);
  const replies = [];
  for (const [friend, points] of [
    [bo, 20],
    [namesake, 5],
  ]) {
    const id = await friend.open(link);
    await friend.play(id, points);
    replies.push(await friend.sendBack(id));
    await ann.open(replies.at(-1));
  }
  await namesake.open(replies[0]);
  expect(ann.tallies()).toEqual(['Bo 2: 1 0 0', 'Bo 1: 0 1 0']);
  expect(namesake.tallies()).toEqual(['Bo 1: 0 0 0', 'Ann 1: 0 1 0']);

  await ann.challenges.forgetRival(ann.rivalry().rivals[1].id);
  expect([ann.tallies(), ann.lists()]).toEqual([['Bo 1: 1 0 0'], [[], []]]);
});

test('a score from another battle answers nothing, and a rival’s new name is taken up', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  const id = await bo.open(await ann.challenge(16));
  await bo.play(id, 30, 2);
  await ann.open(await bo.sendBack(id));
  expect([ann.tallies(), ann.lists()]).toEqual([['Bo 1: 0 0 0'], [[30], [16]]]);

  const later = await decodeChallengeLink(await bo.challenge(7));
  await ann.open(await encodeChallengeLink({ ...later, sender: { ...later.sender, name: 'Bob' } }));
  expect(ann.tallies()).toEqual(['Bob 1: 0 0 0']);
});

test('whatever is played, and however its links are reopened, the two tallies mirror each other', async () => {
  const move = fc.record({ side: fc.nat(1), pick: fc.nat(9), points: fc.integer({ min: 1, max: 5 }) });
  const property = fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 10 }), async (moves) => {
    const players = [await player('Same'), await player('Same')];
    const links: string[][] = [[], []];
    for (const { side, pick, points } of moves) {
      const [mover, link] = [players[side], links[1 - side][pick % (links[1 - side].length + 1)]];
      const id = link && (await mover.open(link));
      if (id) await mover.play(id, points);
      links[side].push(id ? await mover.sendBack(id) : await mover.challenge(points));
    }
    for (const link of links.flat().reverse()) for (const each of players) await each.open(link);
    const [ours, theirs] = players.map((each) => each.rivalry().rivals[0] ?? { won: 0, lost: 0, drawn: 0 });
    expect([ours.won, ours.lost, ours.drawn]).toEqual([theirs.lost, theirs.won, theirs.drawn]);
  });
  await fc.assert(property, { numRuns: 15, seed: 1 });
});

test('a backup brings rivals, replays and the player’s id to a device that has its own, once', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  const link = await ann.challenge(16);
  const id = await bo.open(link);
  await bo.play(id, 4);
  await ann.open(await bo.sendBack(id));
  await keptReplaysIn(ann.saves).keep(attempt(16).replay);
  const backup = new Blob([await makeBackup(ann.saves)]);

  const newPhone = await player('Ann');
  await newPhone.challenge(3);
  await newPhone.open(link);
  expect(newPhone.tallies()).toEqual(['Ann 1: 0 0 0']);
  expect(await restoreBackup(newPhone.saves, backup)).toMatchObject({ added: { challenges: 1, replays: 1 } });
  expect((await restoreBackup(newPhone.saves, backup)).added).toEqual({});

  const challenges = challengesIn(await reopen());
  await challenges.refresh();
  expect(challenges.rivalry()).toMatchObject({ ownId: ann.rivalry().ownId, rivals: [{ name: 'Bo', won: 1 }] });
  expect(keptReplaysIn(newPhone.saves).list()).toEqual(keptReplaysIn(ann.saves).list());
});

test('a damaged entry is set aside, and costs the others nothing', async () => {
  const ann = await player('Ann');
  await ann.challenge(16);
  await writeRaw('challenges', envelope([{ id: 7 }, ...(await readRaw('challenges')).data]));
  await ann.challenge(3);
  expect(ann.lists()).toEqual([[], [3, 16]]);
  await ann.challenges.refresh();
  expect((await readRaw('challenges')).setAside).toEqual([{ id: 7 }]);
});

test('a friend’s backup brings their replays, and leaves the player who they were', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  const id = await bo.open(await ann.challenge(16));
  await bo.play(id, 20);
  await ann.open(await bo.sendBack(id));
  await keptReplaysIn(ann.saves).keep(attempt(16).replay);
  await addWin(ann.saves, 'easy', 1, 500);
  const { ownId } = bo.rivalry();

  const isOwn = vi.fn(async () => false);
  const restored = await restoreBackup(bo.saves, new Blob([await makeBackup(ann.saves)]), undefined, isOwn);
  expect(isOwn.mock.calls).toEqual([['Ann']]);
  expect([restored.added, restored.otherSettings]).toEqual([{ replays: 1 }, 0]);
  expect([bo.rivalry().ownId, bo.tallies()]).toEqual([ownId, ['Ann 1: 1 0 0']]);

  await restoreBackup(bo.saves, new Blob([await makeBackup(bo.saves)]), undefined, isOwn);
  expect(isOwn).toHaveBeenCalledOnce();
});
