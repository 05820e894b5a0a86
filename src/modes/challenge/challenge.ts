import { NO_RECORDS, type ModeRules } from '../mode.ts';

/**
 * Every attempt has the sender's edition and luck. Its data is the link that it came from, which a battle saved by
 * 1.0.0 lacks.
 */
export const challenge: ModeRules<object, null> = { ...NO_RECORDS, restart: async (plan) => plan };
