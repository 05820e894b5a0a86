import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { findOnPath, launchOptions } from '../../scripts/browser.js';
import { PHONE } from '../e2e/support/devices.ts';
import type { Browser } from './browser.ts';

/** Puppeteer turns off updates and health reports. These turn off the rest, and no name is ever looked up. */
const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.usage.uploadEnabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'extensions.systemAddon.update.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
};

export const startFirefox = () =>
  start({
    browser: 'firefox',
    executablePath: findOnPath(['firefox-esr', 'firefox']),
    extraPrefsFirefox: QUIET_FIREFOX,
  });

export const startChromium = () =>
  start({ ...launchOptions, args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])] });

async function start(options: LaunchOptions): Promise<Browser> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: PHONE.viewport, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    version: await browser.version(),
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    key: (action, letter) => page.keyboard[action](letter as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
