/** A battle keeps its edition of the rules for good, so that its replay always plays out the same. */
export const EDITIONS = [1] as const;
export type Edition = (typeof EDITIONS)[number];

/** What every new battle starts under. */
export const LATEST_EDITION: Edition = 1;
