import { execFileSync, spawn } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startCommand } from '../online/support/command.ts';
import { freePort } from '../online/support/ports.ts';
import { startRedis } from '../online/support/redis.ts';

/** The commands and the nginx configuration that the docs give for several processes. */
function readExample() {
  const [, section] = readFileSync('docs/hosting.md', 'utf8').split('## Several processes');
  const block = (language: string) => new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(section)![1];
  return { commands: block('sh').trim(), nginx: block('nginx') };
}

/** Returns what a browser must be told to trust this certificate, and no other. */
function makeCertificate(folder: string): string {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', `${request} -keyout tanks.key -out tanks.crt`.split(' '), { cwd: folder, stdio: 'pipe' });
  const { publicKey } = new X509Certificate(readFileSync(join(folder, 'tanks.crt')));
  const digest = createHash('sha256').update(publicKey.export({ type: 'spki', format: 'der' }));
  return `--ignore-certificate-errors-spki-list=${digest.digest('base64')}`;
}

async function startNginx(folder: string, site: string) {
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const http = `access_log off; ${scratch.join(' ')}\n${site}`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { ${http} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  // It writes this once it listens.
  await expect.poll(() => existsSync(join(folder, 'nginx.pid'))).toBe(true);
  return () => (nginx.kill(), exited);
}

/** Runs the example with only its name, its ports and its certificate's folder changed, all on loopback. */
export async function deploy(folder: string, onStop: (stop: () => unknown) => void) {
  const [https, redis, one, two] = await Promise.all([1, 2, 3, 4].map(freePort));
  const changes = {
    'https://tanks.example.com': `https://127.0.0.1:${https}`,
    'tanks.example.com': '127.0.0.1',
    'listen 443': `listen 127.0.0.1:${https}`,
    '/etc/ssl/tanks': folder,
    6379: redis,
    8081: one,
    8082: two,
  };
  const localised = (text: string) =>
    text.replace(new RegExp(Object.keys(changes).join('|'), 'g'), (found) => changes[found]);
  const example = readExample();

  const trustFlag = makeCertificate(folder);
  onStop((await startRedis(redis)).kill);
  const processes = [];
  for (const line of localised(example.commands).split('\n')) {
    const command = await startCommand(...line.split(' ').slice(1));
    onStop(() => command.stop());
    processes.push(command);
  }
  onStop(await startNginx(folder, localised(example.nginx)));
  return { url: `https://127.0.0.1:${https}/`, trustFlag, processes };
}
