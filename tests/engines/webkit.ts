import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { PHONE } from '../e2e/support/devices.ts';
import { freePort } from '../online/support/ports.ts';
import type { Browser } from './browser.ts';

/** WebKitGTK has no telemetry or update check. This keeps it from the desktop's services and from a missing GPU. */
const ENVIRONMENT = { NO_AT_BRIDGE: '1', GIO_USE_PROXY_RESOLVER: 'dummy', LIBGL_ALWAYS_SOFTWARE: '1' };

/** WebKitGTK on a virtual display, driven by plain WebDriver. */
export async function startWebKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, ...ENVIRONMENT },
    stdio: 'ignore',
    detached: true, // In a process group of its own, so that the display and the browser end with it.
  });
  await once(driver, 'spawn');
  const stop = () => driver.exitCode === null && process.kill(-driver.pid!);
  process.once('exit', stop);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const command = (path: string, body: object) => send('POST', `/session/${sessionId}/${path}`, body);
  const evaluate = (expression: string) => command('execute/sync', { script: `return ${expression}`, args: [] });
  await command('window/rect', PHONE.viewport); // Its toolbar keeps the window a little wider than this.

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => command('url', { url }),
    reload: () => command('refresh', {}),
    evaluate,
    async click(selector) {
      const [element] = Object.values(await command('element', { using: 'css selector', value: selector }));
      await command(`element/${element}/click`, {});
    },
    key: (action, value) =>
      command('actions', {
        actions: [{ type: 'key', id: 'keys', actions: [{ type: action === 'down' ? 'keyDown' : 'keyUp', value }] }],
      }),
    screenshot: async () => Buffer.from(await send('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      await send('DELETE', `/session/${sessionId}`).finally(stop);
      process.off('exit', stop);
    },
  };
}
