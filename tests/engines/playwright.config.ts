import { defineConfig } from '@playwright/test';

// Playwright only runs these tests: it cannot drive a stock Firefox or WebKit.
export default defineConfig({
  outputDir: '../../test-results/engines',
  globalSetup: '../e2e/support/build.ts',
  workers: 1,
  retries: 1, // Neither browser is pinned, and either may fail to start. A second try is reported as flaky.
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
