// Installs the locked packages if any is missing or of another version. Uses nothing but Node, as it runs first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

// On these, npm would skip the bundler's native part, and the build would then fail without saying why.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12)) {
  console.error(`Tank Battle needs Node 22.12 or later, or 20.19, and this is ${process.versions.node}.`);
  process.exit(1);
}

const upToDate = Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
  if (folder === '') return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? readJson(manifest).version === locked.version : locked.optional;
});

if (!upToDate) {
  // The flags undo what an outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` hands down.
  const flags = '--include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund';
  // Its output goes to stderr, since callers read a tarball's name or the game's address from stdout.
  process.exitCode = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
