import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { printLevel, printReplay } from '../../src/cli/file-commands.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { encodeReplay } from '../../src/replay/encoding.ts';
import type { Replay } from '../../src/replay/replay.ts';
import { SAMPLE } from '../levels/samples.ts';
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
