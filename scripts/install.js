// Installs the locked packages if any is missing or of another version. Uses nothing but Node, as it runs first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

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
