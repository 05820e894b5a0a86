import type { Scenery } from '../../palette.ts';
import { DESERT } from './desert.ts';
import { FORTRESS } from './fortress.ts';
import { MEADOW } from './meadow.ts';
import { NORTH } from './north.ts';
import { RIVER } from './river.ts';
import type { SceneryArt } from './scenery-art.ts';

export const SCENERY_ART: Record<Scenery['name'], SceneryArt> = {
  meadow: MEADOW,
  river: RIVER,
  desert: DESERT,
  north: NORTH,
  fortress: FORTRESS,
};
