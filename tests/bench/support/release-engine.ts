import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { createBattle } from '../../../src/game/battle.ts';
import type { step } from '../../../src/game/step.ts';

export interface Engine {
  createBattle: typeof createBattle;
  step: typeof step;
}

const COMMIT = 'c3c5512';
const FOLDER = 'dist/bench/release';

function sourceFromHistory(): string {
  const folder = `${FOLDER}/source`;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT, 'src/game', 'package.json', 'tsconfig.json'], {
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

/** The rules of 2.1.0, bundled as a benchmark is: from this checkout of it, or else from the repository's history. */
export async function releaseEngine(checkout = sourceFromHistory()): Promise<Engine> {
  const outDir = `${FOLDER}/engine`;
  const input = ['battle', 'step'].map((name) => `${checkout}/src/game/${name}.ts`);
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: true, outDir, rollupOptions: { input } },
  });
  const load = (name: string) => import(/* @vite-ignore */ pathToFileURL(`${outDir}/${name}.js`).href);
  return { ...(await load('battle')), ...(await load('step')) };
}
