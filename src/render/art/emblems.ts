import type { BuildPart } from '../../game/upgrades/builds.ts';
import { DEFENCE_EMBLEMS } from './emblems/defences.ts';
import { EVOLUTION_EMBLEMS } from './emblems/evolutions.ts';
import type { Emblem } from './emblems/parts.ts';
import { RELIC_EMBLEMS } from './emblems/relics.ts';
import { SET_EMBLEMS } from './emblems/tags.ts';
import { WEAPON_EMBLEMS } from './emblems/weapons.ts';

/** The picture of each upgrade and combination. */
export const EMBLEMS: Record<BuildPart, Emblem> = {
  ...WEAPON_EMBLEMS,
  ...DEFENCE_EMBLEMS,
  ...EVOLUTION_EMBLEMS,
  ...SET_EMBLEMS,
  ...RELIC_EMBLEMS,
};
