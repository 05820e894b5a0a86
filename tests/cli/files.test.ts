import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { printLevel, printReplay } from '../../src/cli/file-commands.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { contestOf } from '../../src/modes/challenge/contest.ts';
import { encodeChallengeLink } from '../../src/modes/challenge/link.ts';
import { encodeReplay } from '../../src/replay/encoding.ts';
import type { Replay } from '../../src/replay/replay.ts';
import { SAMPLE } from '../levels/samples.ts';
import { LINKS } from '../released/files.ts';
import { recordBattle, setupOf } from '../replay/battles.ts';

const folder = await mkdtemp(join(tmpdir(), 'tank-battle-'));
afterAll(() => rm(folder, { recursive: true }));

let stdout: string;
let stderr: string;
beforeEach(() => {
  [stdout, stderr] = ['', ''];
  vi.spyOn(console, 'log').mockImplementation((text) => (stdout += `${text}\n`));
  vi.spyOn(console, 'error').mockImplementation((text) => (stderr += `${text}\n`));
});

async function saved(content: string | Uint8Array): Promise<string> {
  await writeFile(join(folder, 'file'), content);
  return join(folder, 'file');
}

const replay = recordBattle(setupOf(readLevelText(SAMPLE), 1, 'easy', [{ name: 'Ada\u001b[2J', score: 700 }]), 90);
const print = async (changes: Partial<Replay>) =>
  printReplay(await saved(await encodeReplay({ ...replay, ...changes })));

test('a level is printed clean, with notes apart', async () => {
  await printLevel(
    await saved(`Level 1: mine\r\n${SAMPLE.replace('Two Rivers', 'Two\u0007Rivers').replaceAll('\n', '\r\n')}`),
  );
  expect(stdout).toBe(SAMPLE);
  expect(stderr).toBe('Note: The line “Level 1: mine” names no key, so it was left out.\n');
});

test('a replay is rerun and its outcome printed', async () => {
  await print({});
  expect(stdout).toBe(`Level: Two Rivers
Rules: classic, easy
Outcome: undecided
Time: 0:01
Player 1 (Ada [2J): score 700, kills 0
Checked: rerunning its 90 ticks gave this outcome
`);
});

test('a challenge in a message is rerun, and printed with its sender and the score to beat', async () => {
  const [{ link, header, score }] = JSON.parse(await readFile(LINKS[0], 'utf8')).challenges;
  await printReplay(await saved(`Beat this!\r\nhttps://tanks.example/${link}\r\n`));
  expect(stdout.split('\n')[0]).toBe(`Challenge: from ${header.sender.name}, points ${score.points}`);
  expect(stdout).toMatch(/^Outcome: won.*^Checked: /ms);
});

test('a challenge that is cut off, or claims a false score, is refused', async () => {
  const summary = { ...replay.summary, seats: [{ score: 99_999, kills: 20 }] };
  const sender = { id: 'ada', name: 'Ada' };
  const link = await encodeChallengeLink({ ...contestOf({ ...replay, summary }), sender, speed: 100, answers: null });
  await expect(printReplay(await saved(link))).rejects.toMatchObject({ reason: { code: 'replayMismatch' } });
  await expect(printReplay(await saved(link.slice(0, -40)))).rejects.toMatchObject({ reason: { code: 'linkCutOff' } });
  expect(stdout).toBe('');
});

test('a false outcome is not printed', async () => {
  const summary = { ...replay.summary, seats: [{ score: 99_999, kills: 20 }] };
  await expect(print({ summary })).rejects.toMatchObject({ reason: { code: 'replayMismatch' } });
  expect(stdout).toBe('');
});

test.each([printLevel, printReplay])('%o refuses a missing file, a folder and a huge file', async (command) => {
  await expect(command(join(folder, 'nothing'))).rejects.toMatchObject({ reason: { code: 'missingFile' } });
  await expect(command(folder)).rejects.toMatchObject({ reason: { code: 'folder' } });
  await expect(command(await saved(new Uint8Array(15 * 2 ** 20)))).rejects.toMatchObject({
    reason: { code: 'fileTooLarge' },
  });
});
