import { build, type Rolldown } from 'vite';
import { readLevels } from '../../../scripts/read-levels.ts';

/** A script that, run in a page, puts a module's exports in `window.lab`. */
export async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [readLevels()],
    build: { write: false, lib: { entry, name: 'page', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return `(() => { ${output[0].code}; window.lab = page; })()`;
}
