import { CELL, TICKS_PER_SECOND } from '../units.ts';
import type { BuildFigures } from './figures.ts';

// The words in which `data/` is written.

/** One number for every level, or one for each. */
export type ByLevel = number | readonly number[];
type Levelled<Numbers> = { readonly [Name in keyof Numbers]?: ByLevel };

export const ANYWHERE = 99 * CELL;
export const ALL = 99;
export const WHOLE_BATTLE = 3600 * TICKS_PER_SECOND;

export type Trigger =
  | 'tank' // Every tick, at the tank.
  | 'base' // Every tick, at the base.
  | 'bump' // The tank drives against something.
  | 'fired'
  | 'impact' // Its shot strikes anything but the edge or the base.
  | 'hit' // Its shot strikes a rival, which is the `other`.
  | 'bounce' // Its shot bounces off a wall.
  | 'reflect' // It sends a shot back.
  | 'brick' // Its shot or its dash breaks brick.
  | 'miss' // Its shot reaches the edge.
  | 'kill'
  | 'burnKill' // A kill of a tank that was burning.
  | 'coldKill' // And of one that was chilled or frozen.
  | 'scrap' // It takes a piece.
  | 'zone' // Every `pulse` ticks, at each zone that this part has placed.
  | 'hurt' // The tank is hit, even if a guard saves it.
  | 'destroyed'
  | 'pickUp'
  | 'dash' // Where a dash begins.
  | 'dashEnd' // Where it ends, after its shockwave.
  | 'dashKill' // It or its shockwave destroys a rival, which is also a `kill`.
  | 'alarm' // The base or its wall is attacked.
  | 'previous' // The device above this one has acted.
  | `after ${Effect}`; // Any device of the build has had that effect.

/** The tank is about to take any hit, or one that would destroy it. */
export type GuardTrigger = 'struck' | 'fatal';

export type Condition =
  | 'moving'
  | 'still'
  | 'dashing' // In a dash, or the safe moment after it.
  | 'lastHit' // The next hit would destroy the tank.
  | 'rich' // The seat holds its `savings`.
  | 'nearBase'
  | 'otherStunned'
  | 'otherCold'
  | 'otherNear';

type Target =
  | 'rivals' // The nearest `count` within `reach`.
  | 'allies'
  | 'cold' // Such rivals that are chilled or frozen.
  | 'ahead' // Such rivals in front of the tank, and within `radius` of its line.
  | 'between' // Rivals within `radius` of the line from the tank to the base.
  | 'reached' // Those that the device which set this one off has just reached.
  | 'self'
  | 'other';

/** `effects/` says what each does, and which of a device's numbers it reads. */
export type AttackEffect =
  'harm' | 'zap' | 'blast' | 'shell' | 'mine' | 'ram' | 'scatter' | 'freeze' | 'intercept' | 'shoot' | 'push' | 'hex';
export type TankEffect = 'shield' | 'armour' | 'pull' | 'supply' | 'recharge' | 'drain';
export type GroundEffect = 'wall' | 'block' | 'dig' | 'keg';
export type EliteEffect = 'split' | 'flank' | 'repair' | 'kindle' | 'spill' | 'warn';
export type StatusEffect = 'burn' | 'chill' | 'haste' | 'taunt' | 'hurry';
export type BaseEffect = 'tow' | 'swap' | 'carry' | 'mend' | 'fortify' | 'heal';
export type TrickShotEffect = 'fork' | 'wrap' | 'backfire' | 'echo' | 'parry' | 'betray' | 'recoil';
export type ZoneEffect = 'place' | 'muster' | 'chase';
export type ScrapEffect = 'loot' | 'interest' | 'leak';
export type Effect =
  | BaseEffect
  | TrickShotEffect
  | ZoneEffect
  | ScrapEffect
  | StatusEffect
  | EliteEffect
  | AttackEffect
  | TankEffect
  | GroundEffect;
export type GuardEffect = 'absorb' | 'rescue' | 'shift';

/** A device's numbers, as they are where its data leaves them out. */
export const DEVICE_NUMBERS = {
  /** After acting it waits this many ticks, or else for `every` triggers. */
  cooldown: 0,
  every: 0,
  /** The same wait, before it first acts. */
  delay: 0,
  /** The scrap that it spends, and cannot act without. */
  cost: 0,
  pulse: 0,
  reach: 0,
  count: 1,
  radius: 0,
  hits: 1,
  /** It deals this percentage of the lightest enemy's hits if that is more, but not to bosses and buildings. */
  share: 0,
  ticks: 0,
  amount: 0,
};
export type DeviceNumbers = typeof DEVICE_NUMBERS;

/** Something that acts by itself. A guard stops the hit that sets it off. */
export type DeviceData = Levelled<DeviceNumbers> & {
  when?: readonly Condition[];
  /** Absent, it acts where its trigger happened. */
  at?: 'tank' | 'base' | 'reached';
  /** Absent, `rivals`. */
  to?: Target;
} & ({ on: Trigger; does: Effect } | { on: GuardTrigger; does: GuardEffect });

/** Changes the hits that the tank deals or takes: first by `percent`, rounding up, and then by `add`. */
export interface ModifierData {
  of: 'dealt' | 'taken';
  when?: readonly Condition[];
  percent?: ByLevel;
  add?: ByLevel;
}

/** What an upgrade, a combination or a trait gives to a build. */
export interface Part {
  figures?: Levelled<BuildFigures>;
  devices?: readonly DeviceData[];
  modifiers?: readonly ModifierData[];
  /** Parts act in the catalogue's order, but these before the rest. */
  actsFirst?: true;
}

export type UpgradeGroup = 'gun' | 'hull' | 'base' | 'support';
export type Rarity = 'common' | 'uncommon' | 'rare' | 'relic';
export const TAGS = ['fire', 'frost', 'storm', 'ram', 'base', 'swarm', 'ricochet', 'scrap'] as const;
export type Tag = (typeof TAGS)[number];
/** A way to chill or freeze; shots that bounce; a base on the ground; or one that nothing else moves. */
export type Need = 'cold' | 'bounce' | 'base' | 'ownBase';

export interface Upgrade extends Part {
  group: UpgradeGroup;
  rarity: Rarity;
  tags: readonly Tag[];
  /** How often a seat may take it. */
  most: number;
  /** Whether it has to be unlocked before a run offers it. */
  locked?: true;
  /** What the rest of the build must give it, for it to do anything. */
  needs?: Need;
}

/** A part that comes by itself to a seat that holds the right upgrades. */
export interface Combination<Name> extends Part {
  /** One that is listed twice must be at its second level. */
  of: readonly Name[];
  /** How many different upgrades must have each tag. */
  tags?: Partial<Record<Tag, number>>;
  /** Upgrades that give nothing more once it has formed. */
  replaces?: readonly Name[];
  /** An evolution, which no screen names until the player has found it. */
  secret?: true;
}
