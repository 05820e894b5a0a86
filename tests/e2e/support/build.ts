import { execSync } from 'node:child_process';

/** Builds dist/ once for the whole run. SKIP_BUILD=1 uses the one that is there. */
export default function build() {
  if (!process.env.SKIP_BUILD) execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
}
