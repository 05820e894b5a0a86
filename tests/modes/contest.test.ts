import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { createBattle } from '../../src/game/battle.ts';
import { tankOf } from '../../src/game/queries.ts';
import { addPoints } from '../../src/game/scoring.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { arenaPlan, asField } from '../../src/modes/arena/lineup.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { challengeId, decodeChallengeLink, encodeChallengeLink } from '../../src/modes/challenge/link.ts';
import {
  challengePlan,
  compareScores,
  contestOf,
  isSameBattle,
  scoreIn,
  scoringSeats,
} from '../../src/modes/challenge/contest.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { beginBattle, resume } from '../../src/play/local-match.ts';
import { encodeReplayLink, openReplayFile } from '../../src/replay/encoding.ts';
import { createReplay } from '../../src/replay/replay.ts';
import { tracksOf } from '../../src/replay/tracks.ts';
import en from '../../src/text/en.json?messages';
import { describeTarget } from '../../src/ui/modes/challenge/describe.ts';
import { verifyContest } from '../../src/ui/modes/challenge/verify.ts';
import { recordBattle } from '../replay/battles.ts';
import { holding, soloRun } from './play-run.ts';
import { decided } from './support.ts';

const level = await loadStage(3);
const pair = freshStageSetup(level, 3, 'hard', 77, 'person');
const match = arenaPlan(level, { people: [], botNames: ['A', 'B', 'C'], skill: 'rookie' }, 5);
const released = await openReplayFile(new Blob([readFileSync('tests/released/1.0.0/skirmish.tankreplay')]));
const challenge = { ...contestOf(released), sender: { id: 'ann', name: 'Ann' }, speed: 100, answers: null };

const check = (contest, link: string) => verifyContest(contest, link, async () => {});
const refusal = (code: string) => ({ reason: { code } });

test('a pair’s stage is taken on with its seed, lives and stars, a wingman, and no carried points', () => {
  const setup = { ...pair, seats: pair.seats.map((seat) => ({ ...seat, score: 9000, stars: 2, lives: 7 })) };
  const contest = contestOf({ setup }, 1, 'veteran');
  expect(challengePlan(contest, 'Ann', '#link')).toMatchObject({
    mode: 'challenge',
    drivers: ['person', 'regular'],
    data: '#link',
    setup: { ...setup, seats: [false, true].map((wingman) => ({ wingman, score: 0, stars: 2, lives: 7 })) },
  });
  expect(scoringSeats(contest)).toEqual([0, 1]);
  const lost = decided({ setup }, 'lost', [{ score: 9400 }, { score: 9100 }]);
  expect(scoreIn(lost, 0)).toEqual({ points: 500, unit: 'points', winTicks: null });
});

test('a match is taken on in the sender’s seat, against their bots, and scored by that seat’s kills', () => {
  expect(challengePlan(contestOf(match, 1, 'rookie'), 'Ann')).toMatchObject({
    drivers: ['rookie', 'person', 'rookie'],
    setup: { seed: 5, seats: ['A', 'Ann', 'C'].map((name) => ({ name, wingman: false })) },
  });
  const state = decided(match, 'won', [{ kills: 4 }, { kills: 11 }], 900);
  state.outcome.winners = [1];
  expect([scoreIn(state, 0), scoreIn(state, 1)]).toEqual([
    { points: 4, unit: 'kills', winTicks: null },
    { points: 10, unit: 'kills', winTicks: 900 },
  ]);
});

test('a bot gives up the challenger’s name', () => {
  const { seats } = challengePlan(contestOf(match, 1, 'rookie'), 'c').setup;
  expect(seats.map(({ name }) => name)).toEqual(['A', 'c', 'C 2']);
});

test('a team match is scored by all of the seat’s kills, and its target never names a time alone', () => {
  const teams = arenaPlan(asField(level, true), { people: [], botNames: [...'ABCD'], skill: 'rookie' }, 5);
  const state = decided(teams, 'won', [{ kills: 10 }, { kills: 14 }], 900);
  state.outcome.winners = [0, 2];
  const [winner, loser] = [0, 1].map((seat) => scoreIn(state, seat));
  expect(compareScores(loser, winner)).toBe(1);
  expect([winner, loser].map((score) => describeTarget(score, en))).toEqual(['10 in 0:15', '14 kills']);
});

test('points decide, then a win, then its time', () => {
  const worstFirst = [
    [100, 50],
    [200, null],
    [200, 900],
    [200, 800],
    [300, null],
  ].map(([points, winTicks]) => ({ points, winTicks }));
  for (const [first, a] of worstFirst.entries())
    for (const [second, b] of worstFirst.entries()) expect(compareScores(a, b)).toBe(Math.sign(first - second));
});

test('a replay of 1.0.0 is raced under its edition, and its own inputs stay level with its ghost', async () => {
  const { ghost, score } = await check(contestOf(released), 'released');
  const battle = await resume(beginBattle(challengePlan(contestOf(released), 'Bo')));
  expect([battle.state.setup.edition, score.points]).toEqual([1, 400]);
  let ticksSeen = 0;
  for (const input of tracksOf(released)[0]) {
    battle.tick([input]);
    const pose = ghost.poseAt(0, battle.state.tick);
    if (pose && ++ticksSeen % 20 === 0) expect(tankOf(battle.state, 0)).toMatchObject(pose);
    if (ghost.pointsAt(battle.state.tick) !== scoreIn(battle.state, 0).points) expect.fail('the scores parted');
  }
  expect(ticksSeen).toBeGreaterThan(8000);
  expect([ghost.poseAt(0, 99_999), ghost.pointsAt(99_999)]).toEqual([null, 400]);
});

test.each([19_900, 25_000])(
  'the sender’s inputs replay alike for the friend, with %i points carried in',
  async (score) => {
    const solo = freshStageSetup(await loadStage(2), 2, 'easy', 3, 'none');
    const setup = { ...solo, seats: [{ ...solo.seats[0], score }] };
    const sender = await resume(beginBattle({ mode: 'campaign', setup, drivers: ['veteran'] }));
    while (sender.state.tick < 1200) sender.tick([]);
    const contest = contestOf(createReplay(sender.state, sender.recording));
    const friend = await resume(beginBattle(challengePlan(contest, 'Bo')));
    for (const input of tracksOf(contest.replay)[0]) friend.tick([input]);
    expect(friend.state.seats[0].score).toBeGreaterThan(100);
    expect(friend.state.seats[0]).toEqual({ ...sender.state.seats[0], score: sender.state.seats[0].score - score });

    const rich = createBattle(friend.state.setup);
    addPoints(rich, 0, 20_000, []);
    expect(rich.seats[0].lives - setup.seats[0].lives).toBe(score < 20_000 ? 1 : 0);

    const olderAnswer = contestOf({ setup: solo });
    for (const answer of [contestOf(friend.state), olderAnswer]) expect(isSameBattle(contest, answer)).toBe(true);
  },
);

test('a pair’s bonus for most kills is no part of the score, since their challenger cannot earn it', () => {
  const state = decided({ setup: pair }, 'won', [{ score: 1400 }, { score: 100 }]);
  state.outcome.winners = [0];
  expect(scoreIn(state, 0).points).toBe(500);
});

describe('a challenge link', () => {
  test('carries a late battle of a run, with its upgrades', async () => {
    const replay = recordBattle(setupOf(holding(soloRun(3), ['twin', 'blast']), 15), 900);
    const link = await encodeChallengeLink({ ...challenge, ...contestOf(replay) });
    const { contest } = await check(await decodeChallengeLink(link), link);
    expect(challengePlan(contest, 'Bo').setup).toEqual(replay.setup);
  });

  test('opens from a message that wrapped it, with its name as one line of text', async () => {
    const link = await encodeChallengeLink({ ...challenge, sender: { id: 'ann', name: '<b>Ann\u202e\n</b>' } });
    const read = await decodeChallengeLink(`Beat it! https://a.example/${link.replace(/.{70}/g, '$&\n> ')} ok?`);
    expect(read).toEqual({ ...challenge, sender: { id: 'ann', name: '<b>Ann </b>' } });
    expect(challengeId(read)).toBe(challengeId(challenge));
  });

  test('is refused if it is cut off, newer, or has a header that makes no sense', async () => {
    const link = await encodeChallengeLink(challenge);
    const body = inflateSync(Buffer.from(link.split(/[=.]/)[1], 'base64url').subarray(1)).toString('latin1');
    const rewritten = (text: string, version = 1) =>
      writeLink('challenge', Uint8Array.of(version, ...deflateSync(Buffer.from(text, 'latin1'))));
    expect(await decodeChallengeLink(rewritten(body))).toEqual(challenge);
    for (const broken of [
      link.slice(0, -40),
      '#challenge=',
      rewritten(body.replace('"seat":0', '"seat":1')),
      rewritten(body.replace('"id":"ann"', '"id":"a b"')),
      rewritten(body.replace('{', '{"score":9999,')),
      rewritten(body.slice(0, -9)),
    ])
      await expect(decodeChallengeLink(broken)).rejects.toMatchObject(refusal('linkCutOff'));
    await expect(decodeChallengeLink(rewritten(body, 2))).rejects.toMatchObject(refusal('replayNewer'));
  });

  test('names nobody if its name cannot be seen, and is refused if nothing was played', async () => {
    const reopened = async (changes) => decodeChallengeLink(await encodeChallengeLink({ ...challenge, ...changes }));
    expect((await reopened({ sender: { id: 'ann', name: '\u200b\u3164' } })).sender.name).toBe('');
    await expect(reopened({ replay: recordBattle(pair, 0) })).rejects.toMatchObject(refusal('replayDamaged'));
  });

  test('holds a replay that is over a tenth shorter than format 1 made it', async () => {
    const before = writeLink('replay', readFileSync('tests/released/1.0.0/skirmish.tankreplay'));
    expect((await encodeReplayLink(released)).length).toBeLessThan(0.88 * before.length);
  });

  test('is believed only for what its replay reruns to', async () => {
    const summary = { ...released.summary, seats: [{ score: 9900, kills: 4 }] };
    const boasting = { ...challenge, replay: { ...released, summary } };
    await expect(check(boasting, 'boasting')).rejects.toMatchObject(refusal('replayMismatch'));

    // This one does rerun, but its points were all there before the first tick.
    const rich = recordBattle({ ...pair, seats: [{ ...pair.seats[0], score: 50_000 }] }, 10);
    expect(createBattle(rich.setup).seats[0].score).toBe(50_000);
    expect((await check(contestOf(rich), 'rich')).score.points).toBe(0);
  });
});
