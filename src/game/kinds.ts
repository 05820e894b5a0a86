import { CELL } from './units.ts';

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
  /** Whether every hit on its front does. */
  frontShield: boolean;
  /** Whether it crosses water. */
  hovers: boolean;
  /** Whether its bullets fly on through brick. */
  drills: boolean;
  /** Allies nearer than this cannot be harmed. */
  shieldsWithin: number;
  /** How long it is safe after a hit. */
  grace: number;
  /** No grenade, clock or stun affects it, and it leaves the base to lesser tanks. */
  sturdy: boolean;
}

const STANDARD: TankSpec = {
  speed: 2,
  bulletSpeed: 8,
  hits: 1,
  bullets: 1,
  reload: 12,
  points: 0,
  frontGuard: false,
  frontShield: false,
  hovers: false,
  drills: false,
  shieldsWithin: 0,
  grace: 0,
  sturdy: false,
};
const UNARMED = { ...STANDARD, bullets: 0 };

const ENEMIES = {
  basic: { ...STANDARD, points: 100 },
  fast: { ...STANDARD, speed: 4, points: 200 },
  power: { ...STANDARD, bulletSpeed: 16, points: 300 },
  armour: { ...STANDARD, hits: 4, points: 400 },
  sapper: { ...UNARMED, speed: 2, points: 300 },
  hover: { ...STANDARD, speed: 3, hovers: true, points: 300 },
  shield: { ...STANDARD, frontShield: true, points: 400 },
  miner: { ...UNARMED, speed: 3, reload: 150, points: 300 },
  mortar: { ...UNARMED, reload: 220, points: 400 },
  sniper: { ...STANDARD, bulletSpeed: 32, reload: 150, drills: true, points: 500 },
  commander: { ...STANDARD, hits: 2, shieldsWithin: 6 * CELL, points: 600 },
} satisfies Record<string, TankSpec>;

const BOSS = { ...UNARMED, bulletSpeed: 10, sturdy: true, points: 5000 };

const BOSS_SPECS = {
  harvester: { ...BOSS, hits: 48 },
  gunboat: { ...BOSS, hits: 36, hovers: true },
  burrower: { ...BOSS, hits: 72 },
  icebreaker: { ...BOSS, hits: 66 },
  king: { ...BOSS, hits: 44, points: 10_000 },
} satisfies Record<string, TankSpec>;

/** What a goal puts on the field. A boss's four quarters are each a `turret` or `plating`. */
const STRUCTURES = {
  factory: { ...UNARMED, speed: 0, hits: 12, sturdy: true, points: 1000 },
  lorry: { ...UNARMED, speed: 1, hits: 8, grace: 120, sturdy: true },
  teamBase: { ...UNARMED, speed: 0, hits: 20, sturdy: true },
  turret: { ...BOSS, hits: 7, points: 500 },
  plating: { ...BOSS, points: 0 },
} satisfies Record<string, TankSpec>;

const ARENA_GUN = { ...STANDARD, bullets: 2, reload: 30 };

const ARENA_HULL_SPECS = {
  scout: { ...ARENA_GUN, speed: 6, bulletSpeed: 24 },
  ranger: { ...ARENA_GUN, speed: 4, bulletSpeed: 16, hits: 2, reload: 48 },
  bulwark: { ...ARENA_GUN, speed: 3, bulletSpeed: 10, hits: 2, reload: 50, frontGuard: true },
} satisfies Record<string, TankSpec>;

/** Each gives up something for what it gains. */
const EXPEDITION_HULL_SPECS = {
  player: { ...STANDARD, speed: 3 },
  hare: { ...STANDARD, speed: 5, reload: 14 },
  tortoise: { ...STANDARD, hits: 2, grace: 60, reload: 16 },
  skimmer: { ...STANDARD, speed: 3, reload: 14, hovers: true },
  lancer: { ...STANDARD, speed: 3, bulletSpeed: 12, reload: 16, drills: true },
} satisfies Record<string, TankSpec>;

const HULL_SPECS = {
  ...EXPEDITION_HULL_SPECS,
  raider: { ...STANDARD, speed: 5, bulletSpeed: 16, bullets: Infinity, reload: 30 },
  ...ARENA_HULL_SPECS,
} satisfies Record<string, TankSpec>;

export const TANKS = { ...HULL_SPECS, ...ENEMIES, ...BOSS_SPECS, ...STRUCTURES };

export type TankKind = keyof typeof TANKS;
/** A kind that arrives at a gate. */
export type EnemyKind = keyof typeof ENEMIES;
export type BossKind = keyof typeof BOSS_SPECS;
/** A kind of tank that a seat can drive. */
export type Hull = keyof typeof HULL_SPECS;
export type ExpeditionHull = keyof typeof EXPEDITION_HULL_SPECS;
export type ArenaHull = keyof typeof ARENA_HULL_SPECS;

export const TANK_KINDS = Object.keys(TANKS) as TankKind[];
export const ENEMY_KINDS = Object.keys(ENEMIES) as EnemyKind[];
export const BOSS_KINDS = Object.keys(BOSS_SPECS) as BossKind[];
export const HULLS = Object.keys(HULL_SPECS) as Hull[];
export const EXPEDITION_HULLS = Object.keys(EXPEDITION_HULL_SPECS) as ExpeditionHull[];
export const ARENA_HULLS = Object.keys(ARENA_HULL_SPECS) as ArenaHull[];

export const isEnemyKind = (kind: string): kind is EnemyKind => Object.hasOwn(ENEMIES, kind);
export const isHull = (kind: string): kind is Hull => Object.hasOwn(HULL_SPECS, kind);
export const isBossKind = (kind: string): kind is BossKind => Object.hasOwn(BOSS_SPECS, kind);

/** The kinds that are worth points. */
export type TargetKind = EnemyKind | BossKind | 'factory' | 'turret';
export const TARGET_KINDS = TANK_KINDS.filter((kind): kind is TargetKind => TANKS[kind].points > 0);

/** What a player would say had hit them. */
export type Attacker = TankKind | 'mine' | 'barrel';
export const ATTACKERS: readonly Attacker[] = [...TANK_KINDS, 'mine', 'barrel'];

export type PickUpKind = 'star' | 'grenade' | 'helmet' | 'clock' | 'shovel' | 'tank';

export const CRATE_KINDS = ['cannon', 'plating', 'barrage'] as const;
export type CrateKind = (typeof CRATE_KINDS)[number];

/** What stars do to a player's gun, by their number. */
export const STAR_UPGRADES = [
  { fastBullets: false, extraBullets: 0, heavy: false },
  { fastBullets: true, extraBullets: 0, heavy: false },
  { fastBullets: true, extraBullets: 1, heavy: false },
  { fastBullets: true, extraBullets: 1, heavy: true },
] as const;

export const MAX_STARS = STAR_UPGRADES.length - 1;
export const FAST_BULLET_SPEED = 16;
