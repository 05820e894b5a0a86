import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  globalSetup: './support/build.ts',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions, locale: 'en-US', screenshot: 'only-on-failure' },
});
