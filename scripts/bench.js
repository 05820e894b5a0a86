// Runs every benchmark in turn, or those named. Each is bundled first: a module runner would slow its imports' calls.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'vite';

const SUFFIX = '.bench.ts';
const known = readdirSync('tests/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX));
const named = process.argv.slice(2).map((file) => basename(file, SUFFIX));

const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const failed = [];
for (const name of named.length > 0 ? named : known) {
  console.log(`\n# ${name}\n`);
  const outDir = `dist/bench/${name}`;
  await build({ logLevel: 'warn', build: { ssr: `tests/bench/${name}${SUFFIX}`, outDir } });
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${outDir}/${name}.bench.js`], { stdio: 'inherit' });
  if (status !== 0) failed.push(name);
}

if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}.`);
  process.exitCode = 1;
}
