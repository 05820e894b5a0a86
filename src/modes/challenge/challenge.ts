import { NO_RECORDS, type Mode } from '../mode.ts';

/**
 * Every attempt has the sender's edition and luck. Its data is the link that it came from, which a battle saved by
 * 1.0.0 lacks. The rest of the mode, in this folder, is not in the first download.
 */
export const challenge: Mode<object, null> = { ...NO_RECORDS, choices: {}, restart: async (plan) => plan };
