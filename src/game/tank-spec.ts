import { TICKS_PER_SECOND } from './units.ts';

/** A tank is safe this long once its armour or a guard has saved it, so that one volley cannot take both. */
export const HIT_GRACE = TICKS_PER_SECOND;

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

export const STANDARD: TankSpec = {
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

export const UNARMED = { ...STANDARD, bullets: 0 };
