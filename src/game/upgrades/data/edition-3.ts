import type { Combination, Upgrade } from '../schema.ts';

/** All that editions 1 to 3 have, in their order. */
export const ROSTER_OF_3 = `twin rear sides rapid pierce drill rebound blast frost chain heavy seeker shrapnel gatling
  plating ram hover mines shield magnet turbo mirror revenge sentry mason shock bunker steel howitzer lure
  drone airStrike flak supplies saws railgun shatter crossfire juggernaut storm blizzard citadel barrage`.split(/\s+/);

/** The entries that edition 4 changed or withdrew, as they were before. */
export const UPGRADES_OF_3 = {} satisfies Record<string, Upgrade>;
export const COMBINATIONS_OF_3 = {} as const satisfies Record<string, Combination<string>>;
