import { launchOptions } from '../../../scripts/browser.js';

/** Drawing is most of a test's cost, and plain software draws faster than an emulated GPU. */
export const quickLaunch = { ...launchOptions, args: [...launchOptions.args, '--disable-gpu'] };
