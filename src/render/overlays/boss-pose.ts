import type { MoveName } from '../../game/bosses/moves.ts';
import type { BossKind } from '../../game/kinds.ts';
import { PIXEL } from '../../game/units.ts';
import { easeOut } from '../art/effects.ts';

/** How a boss's body departs from standing still. */
export interface Posture {
  scale?: number;
  opacity?: number;
  /** Its height above the ground, and how far it trembles. */
  lift?: number;
  tremble?: number;
  /** Whether earth is heaped over it. */
  mound?: boolean;
}

interface Staging {
  /** Whether it turns the way it goes, or always looks down the field. */
  turns: boolean;
  /** Whether it enters by rising from beneath, or by dropping from the sky. */
  rises: boolean;
  /** What it throws up as it moves. */
  dust: string;
  /** How far from its centre its turrets are drawn, on each axis. */
  turretSpread: number;
  /** The quarters that have one in its portrait, in reading order. */
  turrets?: readonly number[];
  crowned?: boolean;
}

export const STAGINGS: Record<BossKind, Staging> = {
  harvester: { turns: true, rises: false, dust: '#e8d28a', turretSpread: 0 },
  gunboat: { turns: true, rises: true, dust: '#e4f9ff', turretSpread: 10 * PIXEL, turrets: [2, 3] },
  burrower: { turns: true, rises: true, dust: '#e6c48c', turretSpread: 0 },
  icebreaker: { turns: true, rises: false, dust: '#e4f9ff', turretSpread: 0 },
  king: { turns: false, rises: false, dust: '#b9b4c8', turretSpread: 14 * PIXEL, turrets: [0, 1, 2, 3], crowned: true },
};

/** The shares of its entrance at which a boss is in place, and a crown has landed on it. */
export const LANDS_AT = 0.36;
export const CROWNED_AT = 0.72;

/** How much of a drop is still to fall, if it lands at `end`. */
export const stillToFall = (progress: number, start: number, end: number) =>
  1 - Math.min(Math.max((progress - start) / (end - start), 0), 1) ** 2;

function entrance(progress: number, { rises }: Staging): Posture {
  const left = stillToFall(progress, 0, LANDS_AT);
  if (rises) return { scale: 1 - 0.6 * left, opacity: 1 - left, tremble: left };
  return { scale: 1 + 1.6 * left, opacity: Math.min(1, 5 * (1 - left)), lift: 30 * PIXEL * left };
}

const still = (): Posture => ({});
const revving = (progress: number): Posture => ({ tremble: 0.3 + progress });
/** It rears up, and comes down as the ground is struck. */
const slamming = (progress: number): Posture =>
  progress < 0.6 ? { scale: 1 + progress / 3, lift: 10 * PIXEL * progress } : { tremble: 2.5 * (1 - progress) };

/** By how far through the move it is. */
export const POSTURES: Record<MoveName, (progress: number, staging: Staging) => Posture> = {
  enter: entrance,
  stalk: still,
  patrol: still,
  aimCharge: revving,
  charge: still,
  aimSlide: revving,
  slide: still,
  aimVolley: still,
  volley: still,
  salvo: still,
  bale: revving,
  flood: slamming,
  quake: slamming,
  frost: revving,
  barricade: slamming,
  dive: (progress) => ({ scale: 1 - 0.5 * progress, opacity: 1 - progress ** 3, tremble: 1, mound: true }),
  burrow: () => ({ opacity: 0, mound: true }),
  surface: (progress) => ({ opacity: 0, mound: true, tremble: 0.4 + progress }),
  summon: (progress) => ({ scale: 1 + 0.1 * Math.sin(progress * Math.PI) }),
  exposed: still,
  rage: (progress) => ({ scale: 1 + 0.25 * Math.sin(easeOut(progress) * Math.PI), tremble: 1 }),
  dying: (progress) => ({ scale: 1 + 0.2 * progress ** 4, tremble: 0.5 + 1.5 * progress }),
};
