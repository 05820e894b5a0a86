// Makes sure that there is a browser to test in, or fails saying what to install.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.js';

/** @param {string} command */
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

const { CHROME_PATH } = process.env;
if (!CHROME_PATH) {
  const isRoot = process.getuid?.() === 0;
  // A download alone may lack system libraries, which only root can add.
  if (!findBrowser()) run(`npx playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`);
  if (!findBrowser() && isRoot) run('apt-get update && apt-get install --yes chromium');
}

if (!findBrowser()) {
  console.error(
    CHROME_PATH
      ? `CHROME_PATH names ${CHROME_PATH}, which does not exist.`
      : 'The browser tests need Chrome or Chromium. Install one, and put it on the PATH or name it in CHROME_PATH.',
  );
  process.exitCode = 1;
}
