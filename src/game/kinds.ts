import { ENEMIES } from './enemies/specs.ts';
import { ARENA_HULL_SPECS, EXPEDITION_HULL_SPECS, HULL_SPECS } from './hulls.ts';
import { UNARMED, type TankSpec } from './tank-spec.ts';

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

// Asked of every tank several times a tick, where a set is quicker than `hasOwn`.
const ENEMY_KIND_SET = new Set<string>(ENEMY_KINDS);
const BOSS_KIND_SET = new Set<string>(BOSS_KINDS);

export const isEnemyKind = (kind: string): kind is EnemyKind => ENEMY_KIND_SET.has(kind);
export const isHull = (kind: string): kind is Hull => Object.hasOwn(HULL_SPECS, kind);
export const isBossKind = (kind: string): kind is BossKind => BOSS_KIND_SET.has(kind);

/** The kinds that are worth points. */
export type TargetKind = EnemyKind | BossKind | 'factory' | 'turret';
export const TARGET_KINDS = TANK_KINDS.filter((kind): kind is TargetKind => TANKS[kind].points > 0);

/** What a player would say had hit them. */
export type Attacker = TankKind | 'mine' | 'barrel' | 'spotter' | 'fire';
export const ATTACKERS: readonly Attacker[] = [...TANK_KINDS, 'mine', 'barrel', 'spotter', 'fire'];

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
