import { launchOptions } from '../../../scripts/browser.js';

/** Chromium heeds only the last such list, so this repeats what matters of Playwright's. */
const DISABLED_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  // Each new window would otherwise spend most of a second loading its address bar's menus.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

/** Plain software draws faster than an emulated GPU. */
export const quickLaunch = {
  ...launchOptions,
  args: [...launchOptions.args, '--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`],
};
