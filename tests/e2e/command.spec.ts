import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from './support/test.ts';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMAND = resolve(bin['tank-battle']);
const run = (...args: string[]) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

function expectRefusal(args: string[], cause: string) {
  const { status, stdout, stderr } = run(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^\P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
}

test('the command serves the game from any folder, and exits cleanly on SIGTERM', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0'], { cwd: tmpdir() });
  const exit = once(server, 'exit');
  try {
    const [line] = await once(server.stdout, 'data');
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)!;
    const page = await fetch(url);
    expect(page.headers.has('content-encoding')).toBe(true);
    expect(await page.text()).toBe(readFileSync('dist/site/index.html', 'utf8'));
    expect((await fetch(`${url}health`)).status).toBe(200);
  } finally {
    server.kill('SIGTERM');
  }
  expect(await exit).toEqual([0, null]);
});

test('--help and --version answer', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('tank-battle level FILE') });
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('a busy port gets one line', ({ site }) => {
  const { port } = new URL(site.url);
  expectRefusal(['--port', port], `Port ${port} is in use`);
});

test('a bad flag gets one line, whatever it holds', () => {
  expectRefusal(['--colour'], '--colour');
  expectRefusal(['--port', 'a\n\x1b[2J'], '--port takes a number');
});

test('a level is printed as clean text, and a file that is something else gets one line', () => {
  const stage = 'src/levels/stages/01.txt';
  expect(run('level', stage)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^name: .*HH/s), stderr: '' });
  expectRefusal(['level', 'no-such-file.txt'], 'no-such-file.txt');
  expectRefusal(['replay', stage], 'replay');
});
