import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLevelLink } from '../../src/formats/level-link.ts';
import { replayChecksum } from '../../src/game/checksum.ts';
import { decodeChallengeLink } from '../../src/modes/challenge/link.ts';
import { scoreIn } from '../../src/modes/challenge/contest.ts';
import { expeditionPlan } from '../../src/modes/expedition/expedition.ts';
import { readSeed } from '../../src/modes/expedition/seed-link.ts';
import { decodeReplayLink } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { digestOfRun } from '../modes/daily-digest.ts';
import { BACKUPS, LINKS } from './files.ts';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

async function expectChallenge({ link, score, header }: any) {
  const challenge = await decodeChallengeLink(link);
  expect(challenge).toMatchObject(header);
  const final = rerun(challenge.replay);
  expect(replayChecksum(final)).toBe(challenge.replay.summary.checksum);
  expect(scoreIn(final, challenge.seat)).toEqual(score);
}

test.each(LINKS)('the links of %s open to the same levels, senders, scores and runs', async (path) => {
  const { levels, challenges, seeds = [] } = read(path);
  for (const { link, level } of levels) expect(await decodeLevelLink(link)).toMatchObject(level);
  for (const challenge of challenges) await expectChallenge(challenge);
  for (const { link, digest } of seeds) {
    const { data } = expeditionPlan({ ...readSeed(link.replace('#seed=', '')), partner: 'none' });
    expect(await digestOfRun(data), link).toBe(digest);
  }
});

const keptIn = (key: string) => BACKUPS.flatMap((path) => read(path).records[key]?.data ?? []);

test('the challenges and replays that released backups hold still open', async () => {
  expect.hasAssertions();
  for (const { link, score, sender } of keptIn('challenges'))
    await expectChallenge({ link, score, header: { sender } });
  for (const { link } of keptIn('replays')) {
    const replay = await decodeReplayLink(link);
    expect(replayChecksum(rerun(replay))).toBe(replay.summary.checksum);
  }
});
