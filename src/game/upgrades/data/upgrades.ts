import { BASE_UPGRADES } from './base.ts';
import type { UPGRADES_OF_3 } from './edition-3.ts';
import { GUN_UPGRADES } from './gun.ts';
import { HULL_UPGRADES } from './hull.ts';
import { SUPPORT_UPGRADES } from './support.ts';

export const LATEST_UPGRADES = { ...GUN_UPGRADES, ...HULL_UPGRADES, ...BASE_UPGRADES, ...SUPPORT_UPGRADES };

/** Those that were withdrawn too, since saves and replays name them. */
export type UpgradeName = keyof typeof LATEST_UPGRADES | keyof typeof UPGRADES_OF_3;
