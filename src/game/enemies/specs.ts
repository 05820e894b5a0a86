import { STANDARD, UNARMED, type TankSpec } from '../tank-spec.ts';
import { CELL } from '../units.ts';

export const ENEMIES = {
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
