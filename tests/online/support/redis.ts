import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';

/** A Redis of a test's own, on loopback, which stores nothing. */
export async function startRedis(port: number) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() });
  const exited = once(redis, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    redis.stdout.on('data', (chunk) => (log += chunk).includes('Ready to accept connections') && resolve(null));
    exited.then(() => reject(new Error(log)), reject);
  });
  return {
    command: (...words: string[]) =>
      execFileSync('redis-cli', ['-h', '127.0.0.1', '-p', `${port}`, ...words], { encoding: 'utf8' }),
    kill: async () => void (redis.kill('SIGKILL'), await exited),
  };
}
