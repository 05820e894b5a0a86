import { defineConfig } from 'vitest/config';

// The checks of rooms that take too long for `npm test`, or need Redis.
export default defineConfig({ test: { include: ['tests/stress/*.stress.ts'], testTimeout: 1_800_000 } });
