import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startProgram } from '../online/support/command.ts';
import { createPlayer, start } from '../online/support/player.ts';

const STAGE = resolve('src/levels/stages/01.txt');
const REPLAY = resolve(
  'tests',
  readdirSync('tests', { recursive: true, encoding: 'utf8' }).find((file) => file.endsWith('.tankreplay'))!,
);

/** A user's shell has none of what npm and the test runner hand down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_|VITEST)/.test(name)),
);
const run = (cwd: string, file: string, ...args: string[]) => execFileSync(file, args, { cwd, env, encoding: 'utf8' });
const until = (isDone: () => unknown) => vi.waitUntil(isDone, { timeout: 30_000 });

const hasPackagesAbove = (folder: string): boolean =>
  existsSync(join(folder, 'node_modules')) || (folder !== dirname(folder) && hasPackagesAbove(dirname(folder)));

test.each([
  [
    'a tarball',
    (folder: string) => join(folder, run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim()),
  ],
  ['a git URL', () => `git+${pathToFileURL('.')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`],
])('installed from %s, the command prints a level, checks a replay and hosts a battle', async (_, sourceIn) => {
  const folder = mkdtempSync(join(tmpdir(), 'tank-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(hasPackagesAbove(folder), 'packages that could stand in for missing ones').toBe(false);
  const flags = ['--global', '--install-links', '--allow-git=root', '--no-audit'];
  run(folder, 'npm', 'install', ...flags, '--prefix', folder, sourceIn(folder));

  const command = join(folder, 'bin/tank-battle');
  expect(run(folder, command, 'level', STAGE)).toMatch(/^name: .*HH/s);
  expect(run(folder, command, 'replay', REPLAY)).toMatch(/score/i);
  expect(readFileSync(join(folder, 'lib/node_modules/tank-battle/dist/cli/licenses.txt'), 'utf8')).toContain(
    'colyseus',
  );

  const server = await startProgram(command);
  onTestFinished(async () => void (await server.stop()));
  expect(await (await fetch(server.url)).text()).toContain('<title>');
  const owner = createPlayer(server.url, null);
  await until(() => owner.session.lobby);
  const guest = createPlayer(server.url, owner.session.code);
  await until(() => guest.session.lobby);
  start(owner);
  await until(() => (guest.session.match?.confirmed.tick ?? 0) > 60);
  expect(await server.stop()).toEqual([0, null]);
  expect(server.errors()).toBe('');
});
