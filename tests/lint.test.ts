import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Lints a scratch project with our configuration, and returns the files that break `rule`. */
function filesBreaking(rule: RegExp, files: Record<string, string>): string[] {
  const cwd = mkdtempSync(join(tmpdir(), 'tank-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync('.oxlintrc.json', join(cwd, '.oxlintrc.json'));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd, encoding: 'utf8' });
  const broken = JSON.parse(stdout).diagnostics.filter(({ code }) => rule.test(code));
  return [...new Set<string>(broken.map(({ filename }) => filename))].sort();
}

const PURE = ['game', 'levels', 'bot', 'formats', 'replay', 'modes', 'play', 'protocol'];
const pureBefore = (folder: string) => PURE.slice(0, PURE.indexOf(folder));
const MAY_IMPORT = {
  game: [],
  levels: ['game'],
  bot: ['game'],
  formats: ['game', 'levels'],
  replay: ['game', 'levels', 'formats'],
  modes: pureBefore('modes'),
  play: pureBefore('play'),
  protocol: pureBefore('protocol'),
  input: ['game'],
  render: ['game'],
  audio: ['game'],
  storage: PURE,
  pwa: [],
  editor: [...PURE, 'storage'],
  online: PURE,
  ui: [...PURE, 'input', 'render', 'audio', 'storage', 'pwa', 'editor', 'online'],
  server: PURE,
  cli: [...PURE, 'server'],
};

test('each folder imports only the folders it may', () => {
  const files = {};
  const forbidden: string[] = [];
  for (const [from, allowed] of Object.entries<string[]>(MAY_IMPORT)) {
    for (const to of Object.keys(MAY_IMPORT).filter((folder) => folder !== from)) {
      files[`src/${from}/${to}.ts`] = `export { thing } from '../${to}/thing.ts';`;
      if (!allowed.includes(to)) forbidden.push(`src/${from}/${to}.ts`);
    }
  }
  expect(filesBreaking(/no-restricted-imports/, files)).toEqual(forbidden.sort());
});

test('the rules use no package, and the page no Node', () => {
  const forbidden = {
    'src/game/combat/levels.ts': "export { thing } from '../../levels/text.ts';",
    'src/game/package.ts': "export { parse } from 'valibot';",
    'src/levels/node.ts': "export { readFile } from 'node:fs';",
    'src/ui/main.ts': "export { thing } from '../main.ts';",
  };
  const allowed = { 'src/game/combat/guns.ts': "export { thing } from '../state.ts';" };
  expect(filesBreaking(/no-restricted-imports/, { ...forbidden, ...allowed })).toEqual(Object.keys(forbidden));
});

test('chance and clocks stay out of the pure folders', () => {
  const uses = ['Math.random()', 'Date.now()', 'new Date()', 'performance.now()', 'setTimeout', 'globalThis.Date'];
  const filesIn = (folder: string) => uses.map((use, at) => [`src/${folder}/${at}.ts`, `export const x = ${use};`]);
  const forbidden = Object.fromEntries(PURE.flatMap(filesIn));
  const files = { ...forbidden, ...Object.fromEntries(filesIn('render')) };
  expect(filesBreaking(/no-restricted-(globals|properties)/, files)).toEqual(Object.keys(forbidden).sort());
});

test('import cycles are refused, even of types', () => {
  const files = {
    'src/ui/a.ts': "import type { B } from './b.ts'; export type A = B[];",
    'src/ui/b.ts': "import type { A } from './a.ts'; export type B = { a: A };",
  };
  expect(filesBreaking(/no-cycle/, files)).toEqual(Object.keys(files));
});
