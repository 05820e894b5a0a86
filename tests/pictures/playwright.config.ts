import { defineConfig } from '@playwright/test';
import browserTests from '../e2e/playwright.config.ts';

export default defineConfig({ ...browserTests, globalSetup: '../e2e/support/build.ts', timeout: 600_000 });
