/** Speeds are quarter pixels a tick. */
export interface TankSpec {
  speed: number;
  bulletSpeed: number;
  hits: number;
  /** Bullets it may have in flight. */
  bullets: number;
  /** Fewest ticks between two shots. */
  reload: number;
  points: number;
  /** Whether the first hit on its front glances off. */
  frontGuard: boolean;
}

const STANDARD: TankSpec = { speed: 2, bulletSpeed: 8, hits: 1, bullets: 1, reload: 12, points: 0, frontGuard: false };

const ENEMIES = {
  basic: { ...STANDARD, points: 100 },
  fast: { ...STANDARD, speed: 4, points: 200 },
  power: { ...STANDARD, bulletSpeed: 16, points: 300 },
  armour: { ...STANDARD, hits: 4, points: 400 },
} satisfies Record<string, TankSpec>;

const ARENA_GUN = { ...STANDARD, bullets: 2, reload: 30 };

const ARENA_HULL_SPECS = {
  scout: { ...ARENA_GUN, speed: 6, bulletSpeed: 24 },
  ranger: { ...ARENA_GUN, speed: 4, bulletSpeed: 16, hits: 2, reload: 48 },
  bulwark: { ...ARENA_GUN, speed: 3, hits: 2, reload: 50, frontGuard: true },
} satisfies Record<string, TankSpec>;

export const TANKS = {
  player: { ...STANDARD, speed: 3 },
  raider: { ...STANDARD, speed: 5, bulletSpeed: 16, bullets: Infinity, reload: 30 },
  ...ARENA_HULL_SPECS,
  ...ENEMIES,
} satisfies Record<string, TankSpec>;

export type TankKind = keyof typeof TANKS;
export type EnemyKind = keyof typeof ENEMIES;
export type ArenaHull = keyof typeof ARENA_HULL_SPECS;
/** A kind of tank that a seat can drive. */
export type Hull = Exclude<TankKind, EnemyKind>;

export const TANK_KINDS = Object.keys(TANKS) as TankKind[];
export const ENEMY_KINDS = Object.keys(ENEMIES) as EnemyKind[];
export const ARENA_HULLS = Object.keys(ARENA_HULL_SPECS) as ArenaHull[];

export const isEnemyKind = (kind: string): kind is EnemyKind => Object.hasOwn(ENEMIES, kind);

export const HULLS = TANK_KINDS.filter((kind): kind is Hull => !isEnemyKind(kind));

export type PickUpKind = 'star' | 'grenade' | 'helmet' | 'clock' | 'shovel' | 'tank';

/** What stars do to a player's gun, by their number. */
export const STAR_UPGRADES = [
  { fastBullets: false, extraBullets: 0, heavy: false },
  { fastBullets: true, extraBullets: 0, heavy: false },
  { fastBullets: true, extraBullets: 1, heavy: false },
  { fastBullets: true, extraBullets: 1, heavy: true },
] as const;

export const MAX_STARS = STAR_UPGRADES.length - 1;
export const FAST_BULLET_SPEED = 16;
