import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the script as this version of Node, in a folder that has nothing to install. */
function installOn(version: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'tank-node-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'package.json'), readFileSync('package.json'));
  writeFileSync(join(cwd, 'package-lock.json'), '{ "packages": {} }');
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['--import', pretend, resolve('scripts/install.js')], { cwd, encoding: 'utf8' });
}

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s, which the bundler cannot run on, is told so', (version) => {
  expect(installOn(version)).toMatchObject({ status: 1, stderr: expect.stringContaining(`this is ${version}`) });
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s builds the game', (version) => {
  expect(installOn(version)).toMatchObject({ status: 0, stderr: '' });
});

test('the engines are those of the bundler', () => {
  const enginesOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node;
  expect(enginesOf('.')).toBe(enginesOf('node_modules/vite'));
});
