// The days before edition 4 are made from this table, in this order, so it never changes.
import type { EnemyKind } from '../../game/kinds.ts';
import { BARREL, BRICK, GROUND, ICE, STEEL, WATER } from '../../game/terrain.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Briefing } from '../runs/briefing.ts';
import { inTurn } from './rota.ts';

interface TwistSpec {
  lives?: number;
  /** What the player sets out with, in place of the day's gun. */
  upgrades?: readonly UpgradeName[];
  /** What it changes in each battle, which counts from 1. Its overrides and figures join the usual ones. */
  change(usual: Briefing, battle: number): Partial<Briefing>;
}

/** For a twist that leaves the boss's battle as it is. */
const beforeBoss =
  (change: (usual: Briefing) => Partial<Briefing>): TwistSpec['change'] =>
  (usual) =>
    usual.goal ? {} : change(usual);

const invasionOf =
  (kind: EnemyKind, specialists = [kind]) =>
  () => ({ troops: [kind, 'basic'] as const, specialists });

const BOSS_ORDER = ['harvester', 'gunboat', 'burrower', 'icebreaker', 'king'] as const;

const SPECS = {
  fog: { change: () => ({ figures: { sight: 7 } }) },
  ice: { change: () => ({ scenery: 3, terrain: { [GROUND]: ICE }, figures: { iceLock: 52 } }) },
  barrels: { change: beforeBoss(() => ({ barrels: 20, terrain: { [BRICK]: BARREL } })) },
  oneLife: {
    lives: 1,
    upgrades: ['shield', 'twin'],
    change: () => ({ figures: { drops: ['star', 'grenade', 'helmet', 'clock', 'shovel'] } }),
  },
  flood: {
    upgrades: ['hover', 'twin'],
    change: beforeBoss(() => ({ scenery: 1, terrain: { [BRICK]: WATER }, troops: ['hover'] })),
  },
  swarm: {
    upgrades: ['chain', 'blast'],
    change: beforeBoss(({ count }) => ({
      count: 3 * count,
      troops: ['basic'],
      specialists: [],
      pace: 35,
      overrides: { atOnce: 12 },
      figures: { fewestOnField: 12 },
    })),
  },
  blitz: { change: () => ({ overrides: { playerSpeed: 160, enemySpeed: 150, bulletSpeed: 150 } }) },
  pinball: { upgrades: ['rebound', 'rebound'], change: beforeBoss(() => ({ terrain: { [BRICK]: STEEL } })) },
  sappers: { change: invasionOf('sapper') },
  artillery: { change: invasionOf('mortar', ['sniper']) },
  minefield: { upgrades: ['mines', 'mines'], change: invasionOf('miner') },
  phalanx: { upgrades: ['sides', 'rear'], change: invasionOf('shield', ['shield', 'commander']) },
  glassBase: { upgrades: ['sentry', 'mason'], change: () => ({ figures: { baseHits: 1 } }) },
  factories: { change: beforeBoss(() => ({ goal: 'demolish', overrides: { atOnce: 3 } })) },
  bossRush: {
    lives: 3,
    upgrades: ['twin', 'rapid'],
    change: (_, battle) => ({
      scenery: battle - 1,
      goal: BOSS_ORDER[battle - 1],
      barrels: 0,
      count: 3,
      specialists: [],
      overrides: { atOnce: 1 },
      figures: { bossHits: 60 },
    }),
  },
  arsenal: {
    upgrades: ['twin', 'rapid', 'chain', 'blast', 'drone', 'drone', 'sentry', 'plating'],
    change: ({ count }) => ({
      count: 2 * count,
      troops: ['armour', 'armour', 'power', 'fast'],
      figures: { bossHits: 150 },
    }),
  },
} satisfies Record<string, TwistSpec>;

export type Twist = keyof typeof SPECS;
export const TWISTS: Record<Twist, TwistSpec> = SPECS;
export const TWIST_NAMES = Object.keys(SPECS) as Twist[];

export const twistOn = (day: number): Twist => inTurn(TWIST_NAMES, day);
