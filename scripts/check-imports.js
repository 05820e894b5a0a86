// Checks the built command against other editors' level files, which cannot be kept in this project.
// Beside each NAME.json or NAME.txt in the folder, NAME.terrain holds its right reading, with ground under the markers.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../dist/cli/main.js');

/** @param {string} file */
function readsRight(file) {
  const printed = execFileSync(process.execPath, [COMMAND, 'level', file], { encoding: 'utf8' });
  const terrain = printed.slice(printed.indexOf('\n\n')).replace(/[HE1-8]/g, '.');
  return terrain.trim() === readFileSync(file.replace(/\w+$/, 'terrain'), 'utf8').trim();
}

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: npm run check:imports -- FOLDER');
  process.exitCode = 1;
} else if (existsSync(folder)) {
  const files = readdirSync(folder).filter((name) => /\.(json|txt)$/.test(name));
  const misread = files.filter((name) => !readsRight(join(folder, name)));
  for (const name of misread) console.error(`Misread: ${name}`);
  console.log(`${files.length - misread.length} of ${files.length} level files read right.`);
  if (misread.length > 0 || files.length === 0) process.exitCode = 1;
} else {
  console.log(`Skipped: no level files of other editors at ${folder}. See docs/developing/levels.md.`);
}
