import type { UPGRADES_OF_3 } from './edition-3.ts';
import { BASE_UPGRADES } from './base.ts';
import { FIRE_UPGRADES } from './fire.ts';
import { FROST_UPGRADES } from './frost.ts';
import { RAM_UPGRADES } from './ram.ts';
import { RICOCHET_UPGRADES } from './ricochet.ts';
import { SCRAP_UPGRADES } from './scrap.ts';
import { STORM_UPGRADES } from './storm.ts';
import { SWARM_UPGRADES } from './swarm.ts';

/** Those that take one of a tank's slots. */
export const SLOT_UPGRADES = {
  ...FIRE_UPGRADES,
  ...FROST_UPGRADES,
  ...STORM_UPGRADES,
  ...RAM_UPGRADES,
  ...BASE_UPGRADES,
  ...SWARM_UPGRADES,
  ...RICOCHET_UPGRADES,
  ...SCRAP_UPGRADES,
};
import { RELICS } from './relics.ts';

export const LATEST_UPGRADES = { ...SLOT_UPGRADES, ...RELICS };

/** Those that were withdrawn too, since saves and replays name them. */
export type UpgradeName = keyof typeof LATEST_UPGRADES | keyof typeof UPGRADES_OF_3;
