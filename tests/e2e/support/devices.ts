// For `test.use(…)`, `launchProfile(…)` and `browser.newContext(…)`.

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

export const LARGE_PHONE = { ...PHONE, viewport: { width: 430, height: 932 } };

export const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };

export const DESKTOP = {
  viewport: { width: 1280, height: 800 },
  deviceScaleFactor: 1,
  hasTouch: false,
  isMobile: false,
};
