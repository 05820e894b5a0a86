import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { readLevels } from '../../../scripts/read-levels.ts';
import type { Challenge } from '../../../src/modes/challenge/link.ts';
import { contestOf } from '../../../src/modes/challenge/contest.ts';
import type { Replay } from '../../../src/replay/replay.ts';

/** Node alone cannot import a module that leads to a stage's text file. */
export const load = async (path: string) =>
  (await runnerImport<any>(`./src/${path}`, { plugins: [readLevels()], logLevel: 'error' })).module;

export async function releasedReplay(name: string): Promise<Replay> {
  const { openReplayFile } = await load('replay/encoding.ts');
  return openReplayFile(new Blob([readFileSync(`tests/released/1.0.0/${name}.tankreplay`)]));
}

/** The address, for `page.goto`, of a challenge with `?inspect` on. */
export async function challengeLink(replay: Replay, name: string, changes: Partial<Challenge> = {}): Promise<string> {
  const { encodeChallengeLink } = await load('modes/challenge/link.ts');
  const challenge = { ...contestOf(replay), sender: { id: 'sender', name }, speed: 100, answers: null, ...changes };
  return `./?inspect${await encodeChallengeLink(challenge)}`;
}

/** The same, of an answer to this link that does exactly as well. */
export async function drawnAnswer(link: string, name: string): Promise<string> {
  const { challengeId, decodeChallengeLink } = await load('modes/challenge/link.ts');
  const challenge = await decodeChallengeLink(link);
  return challengeLink(challenge.replay, name, { answers: challengeId(challenge) });
}
