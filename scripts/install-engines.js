// Makes sure that Firefox and WebKit are there to test in, or fails saying what to install.
import { spawnSync } from 'node:child_process';
import { findOnPath } from './browser.js';

/** Each Debian package, with the commands that show it is there. */
const PACKAGES = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

const missing = () => Object.entries(PACKAGES).flatMap(([name, commands]) => (findOnPath(commands) ? [] : [name]));

if (missing().length > 0 && process.getuid?.() === 0) {
  const install = `apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 ${missing().join(' ')}`;
  spawnSync(`apt-get update; DEBIAN_FRONTEND=noninteractive ${install}`, { shell: true, stdio: 'inherit' });
}

if (missing().length > 0) {
  console.error(`The tests in Firefox and WebKit need these Debian packages: ${missing().join(', ')}.`);
  process.exitCode = 1;
}
