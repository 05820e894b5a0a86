import { defineConfig } from 'vitest/config';
import { compileMessages } from '../../scripts/compile-messages.ts';
import { readLevels } from '../../scripts/read-levels.ts';
import { withoutPm2 } from '../../scripts/without-pm2.ts';

// The checks that take too long for `npm test`, or need Redis.
export default defineConfig({
  plugins: [readLevels(), compileMessages(), withoutPm2()],
  test: { include: ['tests/stress/*.stress.ts'], testTimeout: 1_800_000 },
});
