import { defineConfig } from 'vitest/config';
import { readLevels } from '../../scripts/read-levels.ts';

// The checks of rooms that take too long for `npm test`, or need Redis.
export default defineConfig({
  plugins: [readLevels()],
  test: { include: ['tests/stress/*.stress.ts'], testTimeout: 1_800_000 },
});
