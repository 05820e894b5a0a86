import { build, type Rolldown } from 'vite';
import { readLevels } from '../scripts/read-levels.ts';

/** An expression that runs a module in a browser's page, and leaves its exports in `window.lab`. */
export async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [readLevels()],
    build: { write: false, lib: { entry, name: 'page', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return `(() => { ${output[0].code}; window.lab = page; })()`;
}
