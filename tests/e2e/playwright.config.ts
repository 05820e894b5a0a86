import { defineConfig } from '@playwright/test';
import { quickLaunch } from './support/launch.ts';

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
  use: { launchOptions: quickLaunch, locale: 'en-US', screenshot: 'only-on-failure' },
});
