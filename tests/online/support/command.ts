import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

export type Command = Awaited<ReturnType<typeof startProgram>>;

/** Starts the built `tank-battle` on a free loopback port. */
export const startCommand = (...flags: string[]) => startProgram(resolve('dist/cli/main.js'), flags);

/** A later `--port` among the flags wins. */
export async function startProgram(file: string, flags: string[] = []) {
  const child = spawn(process.execPath, [file, '--port', '0', ...flags], { cwd: tmpdir(), env: {} });
  const exited = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error(errors)))]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)!;
  return {
    url,
    errors: () => errors,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    /** Resolves to the exit status and the signal. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
