import { STANDARD, type TankSpec } from './tank-spec.ts';
import type { TraitName } from './upgrades/data/traits.ts';

/** A kind of tank that a seat can drive. Its trait is part of the seat's build. */
export interface HullSpec extends TankSpec {
  trait?: TraitName | undefined;
}

const ARENA_GUN = { ...STANDARD, bullets: 2, reload: 30 };

export const ARENA_HULL_SPECS = {
  scout: { ...ARENA_GUN, speed: 6, bulletSpeed: 24 },
  ranger: { ...ARENA_GUN, speed: 4, bulletSpeed: 16, hits: 2, reload: 48 },
  bulwark: { ...ARENA_GUN, speed: 3, bulletSpeed: 10, hits: 2, reload: 50, frontGuard: true },
} satisfies Record<string, HullSpec>;

/** Each gives up something for what it gains. */
export const EXPEDITION_HULL_SPECS = {
  player: { ...STANDARD, speed: 3 },
  hare: { ...STANDARD, speed: 5, reload: 14 },
  tortoise: { ...STANDARD, hits: 2, grace: 60, reload: 16 },
  skimmer: { ...STANDARD, speed: 3, reload: 14, hovers: true },
  lancer: { ...STANDARD, speed: 3, bulletSpeed: 12, reload: 16, drills: true },
} satisfies Record<string, HullSpec>;

export const HULL_SPECS = {
  ...EXPEDITION_HULL_SPECS,
  raider: { ...STANDARD, speed: 5, bulletSpeed: 16, bullets: Infinity, reload: 30 },
  ...ARENA_HULL_SPECS,
} satisfies Record<string, HullSpec>;
