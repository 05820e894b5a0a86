// Each engine is bundled by itself, so that nothing else that a benchmark runs bears on how V8 compiles it.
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
const FOLDER = 'dist/bench/engines';

function sourceFromHistory(): string {
  const folder = `${FOLDER}/source`;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT, 'src/game', 'package.json', 'tsconfig.json'], {
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

async function engineIn(checkout: string, outDir: string, configFile?: false): Promise<Engine> {
  const input = ['battle', 'step'].map((name) => `${checkout}/src/game/${name}.ts`);
  await build({
    configFile,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: true, outDir, rolldownOptions: { input } },
  });
  const load = (name: string) => import(/* @vite-ignore */ pathToFileURL(`${outDir}/${name}.js`).href);
  return { ...(await load('battle')), ...(await load('step')) };
}

export const currentEngine = () => engineIn('.', `${FOLDER}/current`);

/** Of 2.1.0, bundled with Vite's defaults as its server was: from this checkout, or else from the repository's history. */
export const releaseEngine = (checkout = sourceFromHistory()) => engineIn(checkout, `${FOLDER}/release`, false);
