import { spawn } from 'node:child_process';
import { once } from 'node:events';

export type Command = Awaited<ReturnType<typeof startCommand>>;

/** Starts the built `tank-battle` on a free loopback port. */
export async function startCommand(...flags: string[]) {
  const child = spawn(process.execPath, ['dist/cli/main.js', '--port', '0', ...flags], { env: {} });
  const exited = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error(errors)))]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)!;
  return {
    url,
    errors: () => errors,
    /** Resolves to the exit status and the signal. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
