import { afterEach, expect, test, vi } from 'vitest';
import { watchInstall } from '../../src/pwa/install.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15';
const ANDROID = 'Mozilla/5.0 (Linux; Android 13; K) AppleWebKit/537.36 Chrome/111.0.0.0 Mobile Safari/537.36';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Safari on an iPhone', 'ios', { userAgent: IPHONE, standalone: false }],
  ['an iPad, which says it is a Mac', 'ios', { userAgent: MAC, standalone: false }],
  ['the game installed on an iPhone', 'none', { userAgent: IPHONE, standalone: true }],
  ['a Mac', 'none', { userAgent: MAC, standalone: false, maxTouchPoints: 0 }],
  ['Chrome before it offers', 'none', { userAgent: ANDROID }],
  ['WeChat', 'in-app-browser', { userAgent: `${IPHONE} MicroMessenger/8.0.40`, standalone: false }],
  ['an Android web view', 'in-app-browser', { userAgent: ANDROID.replace('K)', 'K; wv)') }],
])('the way to install in %s is %s', (_, route, browser) => {
  vi.stubGlobal('navigator', { maxTouchPoints: 5, ...browser });
  vi.stubGlobal('addEventListener', () => {});
  const report = vi.fn();
  watchInstall(report);
  expect(report).toHaveBeenLastCalledWith(route);
});
