import { defineConfig } from '@playwright/test';

// Needs nginx, Redis and OpenSSL.
export default defineConfig({
  outputDir: '../../test-results/proxy',
  globalSetup: '../e2e/support/build.ts',
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
