import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT_FILE = /\.(html|js|css|svg|txt|json|webmanifest)$/;

/** The worker is bundled apart from the page, so Vite's list of licences leaves its libraries out. */
function addWorkerLicence(site: string): void {
  const { version } = JSON.parse(readFileSync('node_modules/workbox-core/package.json', 'utf8'));
  const licence = readFileSync('node_modules/workbox-core/LICENSE', 'utf8');
  const packages = 'workbox-core, workbox-precaching, workbox-routing, workbox-strategies';
  appendFileSync(join(site, 'licenses.txt'), `\n## ${packages} - ${version} (MIT)\n\n${licence}`);
}

/** Vite lists only the packages that scripts come from. */
function addTypefaceLicence(site: string): void {
  const licence = readFileSync('node_modules/@fontsource/rubik/LICENSE', 'utf8');
  appendFileSync(join(site, 'licenses.txt'), `\n## The typeface Rubik, subset (OFL-1.1)\n\n${licence}`);
}

function precompress(site: string): void {
  for (const name of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    if (!TEXT_FILE.test(name)) continue;
    const file = join(site, name);
    const bytes = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
  }
}

/** Completes the licences before the worker lists the site, and compresses after, so that no copy is precached. */
export function finishSite(): Plugin {
  let site: string | undefined;
  return {
    name: 'finish-site',
    apply: 'build',
    writeBundle({ dir }) {
      site = dir;
      if (!site) return;
      addWorkerLicence(site);
      addTypefaceLicence(site);
    },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (site) precompress(site);
      },
    },
  };
}
