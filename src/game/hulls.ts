import { STANDARD, UNARMED, type TankSpec } from './tank-spec.ts';

const ARENA_GUN = { ...STANDARD, bullets: 2, reload: 30 };

export const ARENA_HULL_SPECS = {
  scout: { ...ARENA_GUN, speed: 6, bulletSpeed: 24 },
  ranger: { ...ARENA_GUN, speed: 4, bulletSpeed: 16, hits: 2, reload: 48 },
  bulwark: { ...ARENA_GUN, speed: 3, bulletSpeed: 10, hits: 2, reload: 50, frontGuard: true },
} satisfies Record<string, TankSpec>;

/** In a run, each also has a rule: see `upgrades/data/hulls.ts`. */
export const EXPEDITION_HULL_SPECS = {
  player: { ...STANDARD, speed: 3 },
  hare: { ...STANDARD, speed: 5 },
  tortoise: { ...STANDARD, hits: 2, grace: 60, frontShield: true },
  skimmer: { ...STANDARD, speed: 3, hovers: true },
  lancer: { ...STANDARD, speed: 3, bulletSpeed: 12, drills: true },
  // It wades, or it could not reach a boss on the water.
  rhino: { ...UNARMED, speed: 4, hits: 2, grace: 60, hovers: true },
  snail: { ...STANDARD, speed: 3 },
  scorpion: { ...STANDARD, speed: 4 },
  crab: { ...STANDARD, speed: 3 },
  beaver: { ...STANDARD, speed: 3 },
  hornet: { ...STANDARD, speed: 3 },
  magpie: { ...STANDARD, speed: 3 },
} satisfies Record<string, TankSpec>;

export const HULL_SPECS = {
  ...EXPEDITION_HULL_SPECS,
  raider: { ...STANDARD, speed: 5, bulletSpeed: 16, bullets: Infinity, reload: 30 },
  ...ARENA_HULL_SPECS,
} satisfies Record<string, TankSpec>;
