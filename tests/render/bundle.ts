import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** One script of a module and all that it imports, for `page.addScriptTag`. */
export async function bundle(module: URL): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: fileURLToPath(module), name: 'page', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
