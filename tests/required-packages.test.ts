// The game is built on these six. Each must stay installed, and go on doing its job.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const codeOf = (path: string) => read(path).replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, '');
const manifest = JSON.parse(read('package.json'));

/** The modules that the page can reach from its entry, not counting imports of types. */
function pageModules(): string[] {
  const reached = new Set([new URL('../src/main.ts', import.meta.url).href]);
  const IMPORT = /(?:^(?:import|export) (?!type )[^;]*?|import\()'(\.[^']*\.tsx?)'/gm;
  for (const module of reached)
    for (const [, path] of codeOf(fileURLToPath(module)).matchAll(IMPORT)) reached.add(new URL(path, module).href);
  return [...reached].map((module) => codeOf(fileURLToPath(module)));
}

const page = pageModules();
const config = [codeOf('vite.config.ts')];

/** Where each is used, and what one text there must hold. */
const USES: Record<string, [texts: string[], ...signs: RegExp[]]> = {
  nipplejs: [page, /import \{ create \} from 'nipplejs'/, /\bcreate\(\{/, /\.on\('move'/],
  howler: [page, /import \{[^}]*\bHowl\b[^}]*\} from 'howler'/, /new Howl\(/],
  'workbox-window': [page, /import\('workbox-window'\)/, /\.register\(/, /\.messageSkipWaiting\(/],
  'vite-plugin-pwa': [config, /from 'vite-plugin-pwa'/, /VitePWA\(\{/],
  vite: [[manifest.scripts.build], /\bvite build\b/],
  vitest: [[manifest.scripts['test:unit']], /\bvitest run\b/],
};

test.each(Object.entries(USES))('%s is installed, used and explained', (name, [texts, ...signs]) => {
  expect({ ...manifest.dependencies, ...manifest.devDependencies }).toHaveProperty([name]);
  expect(texts.some((text) => signs.every((sign) => sign.test(text)))).toBe(true);
  expect(read('docs/architecture.md')).toContain(`| \`${name}\``);
});
