import { CELL, PIXEL, TICKS_PER_SECOND as SECOND } from '../units.ts';
import { type UpgradeName } from './catalogue.ts';
import { combinationsOf, type CombinationName } from './combinations.ts';

// What each upgrade does, as figures that the rules read and devices that act by themselves.

export type BuildPart = UpgradeName | CombinationName;

/** A tank is safe this long once plating or an energy shield has saved it, so that one volley cannot take both. */
export const HIT_GRACE = SECOND;

/** What each level of a bunker adds to the base, and what saving a tank costs it. */
export const BUNKER_HITS = 2;

/** A seat's upgrades add theirs together. A figure that is a flag is off at 0. */
const NO_FIGURES = {
  // Added to the hull's own.
  speed: 0,
  hits: 0,
  bullets: 0,
  reload: 0,
  hovers: 0,
  drills: 0,
  /** Barrels beyond the one in front: there, behind, and on each side. */
  front: 0,
  rear: 0,
  sides: 0,
  /** Speed lost while the gun reloads. */
  drag: 0,
  shotSpeed: 0,
  /** Hits that a shot deals beyond its one. With any, it is heavy. */
  power: 0,
  /** Tanks that a shot passes through. */
  pierces: 0,
  /** Turns that a shot may make: at a wall, and abreast of an enemy. */
  bounces: 0,
  seeks: 0,
  /** Whether any hit destroys a stunned enemy. */
  shatters: 0,
  /** Whether the tank's front sends shots back. */
  reflects: 0,
  /** Ticks until an energy shield can stop another hit. */
  shieldRecharge: 0,
  baseHits: 0,
  /** Whether the base spends those hits to save the tank. */
  rescues: 0,
  /** Hits beyond its own that the tank can gain, one with each repair of the wall. */
  repairHits: 0,
  /** Ticks for which the tank is shielded when the wall turns to steel. */
  fortifiedShield: 0,
  /** Whether the devices that count kills also act on a battle's first. */
  startsReady: 0,
  /** Whether most enemies hunt this seat from the first tick to the last. */
  lures: 0,
};

/**
 * `tank` and `base` come every tick, at that place. `bump` is the tank driving against something, `impact` its shot
 * striking anything but the edge or the base, and `hit` its shot striking a tank. `hurt` is a hit on the tank, even one
 * that its energy shield stops. `alarm` is an attack on the base or its wall.
 */
export type Trigger = 'tank' | 'base' | 'bump' | 'rammed' | 'impact' | 'hit' | 'kill' | 'hurt' | 'alarm';

export type Effect =
  | 'blast'
  | 'freeze'
  | 'zap'
  | 'shell'
  | 'mine'
  | 'ram'
  | 'guard'
  | 'intercept'
  | 'scatter'
  | 'pull'
  | 'supply'
  | 'mend'
  | 'fortify'
  | 'heal';

export interface Device {
  name: BuildPart;
  on: Trigger;
  does: Effect;
  /** Its cooldown: in kills if it acts on them, and otherwise in ticks. */
  every: number;
  reach: number;
  /** Of hits, ticks or targets, as its effect has it. */
  amount: number;
  /** Whether it hits harder as enemies grow tougher. */
  scales: boolean;
}

type BuildFigures = typeof NO_FIGURES;
export type Build = BuildFigures & { devices: readonly Device[] };

type Gain = Partial<BuildFigures> & { device?: Omit<Device, 'name'> };

/** Figures that take the place of a part's own. */
export type PartFigures = Partial<Record<BuildPart, Partial<BuildFigures> & { device?: Partial<Device> }>>;

const ANYWHERE = 99 * CELL;
const ALL = 99;

const device = (on: Trigger, does: Effect, every: number, reach = 0, amount = 1): Gain => ({
  device: { on, does, every, reach, amount, scales: false },
});

/** A device that attacks on a timer. Unlike those that shots or kills set off, it gains nothing from a better gun. */
const weapon = (on: Trigger, does: Effect, every: number, reach: number): Gain => ({
  device: { on, does, every, reach, amount: 1, scales: true },
});

/** By level. Devices act in this order, so frost comes before the blast that may shatter it. */
const GAINS: Record<BuildPart, (level: number) => Gain> = {
  twin: (level) => ({ front: level }),
  rear: () => ({ rear: 2 }),
  sides: () => ({ sides: 1 }),
  rapid: (level) => ({ bullets: level, reload: -level }),
  pierce: (level) => ({ pierces: 2 * level - 1 }),
  drill: () => ({ drills: 1, shotSpeed: 12 }),
  rebound: (level) => ({ bounces: 2 * level - 1 }),
  frost: (level) => device('impact', 'freeze', 1, (2 + level) * CELL, (1 + level) * SECOND),
  blast: (level) => device('impact', 'blast', 1, (11 + 7 * level) * PIXEL),
  chain: (level) => device('hit', 'zap', 1, 7 * CELL, level),
  heavy: () => ({ power: 2, reload: 8 }),
  seeker: () => ({ seeks: 1 }),
  shrapnel: () => device('kill', 'scatter', 1),
  gatling: () => ({ bullets: 6, reload: -5, drag: 1 }),

  plating: (level) => ({ hits: level }),
  ram: () => device('bump', 'ram', 8, 0, 4),
  hover: () => ({ hovers: 1, speed: 1, ...device('tank', 'freeze', 2 * SECOND, 4 * CELL, SECOND) }),
  mines: (level) => device('tank', 'mine', 180 / level),
  shield: (level) => ({ shieldRecharge: (30 * SECOND) / level }),
  magnet: () => device('tank', 'pull', 1, 0, 2 * PIXEL),
  turbo: (level) => ({ speed: level, shotSpeed: 6 * level }),
  mirror: () => ({ reflects: 1 }),
  revenge: (level) => device('hurt', 'blast', 1, (5 + 3 * level) * CELL, 9),

  sentry: (level) => weapon('base', 'zap', 180 / level, (7 + level) * CELL),
  mason: (level) => ({ repairHits: level, ...device('base', 'mend', (6 * SECOND) / level) }),
  shock: (level) => device('base', 'freeze', (7 - level) * SECOND, (5 + 2 * level) * CELL, 3 * SECOND),
  bunker: (level) => ({ baseHits: BUNKER_HITS * level, rescues: 1 }),
  steel: (level) => ({
    fortifiedShield: 6 * level * SECOND,
    ...device('alarm', 'fortify', 40 * SECOND, 0, 12 * level * SECOND),
  }),
  howitzer: (level) => weapon('base', 'shell', (8 * SECOND) / level, ANYWHERE),
  lure: () => ({ lures: 1, hits: 1 }),

  drone: (level) => weapon('tank', 'zap', 300 / level, 6 * CELL),
  airStrike: (level) => ({ startsReady: 1, ...device('kill', 'shell', 11 - 3 * level, ANYWHERE, ALL) }),
  flak: (level) => device('tank', 'intercept', 150 / level, 5 * CELL),
  supplies: (level) => ({ startsReady: 1, ...device('kill', 'supply', 12 - 3 * level) }),
  saws: (level) => weapon('tank', 'zap', 36 / level, 28 * PIXEL),

  railgun: () => ({ shotSpeed: 48, pierces: ALL, drills: 1 }),
  shatter: () => ({ shatters: 1 }),
  crossfire: () => ({ front: 1, rear: 1, sides: 1 }),
  juggernaut: () => device('rammed', 'guard', 20, 3 * CELL, SECOND),
  storm: () => device('tank', 'zap', 5 * SECOND, 11 * CELL, 3),
  blizzard: () => device('base', 'freeze', 12 * SECOND, ANYWHERE, 2 * SECOND),
  citadel: () => device('base', 'heal', 12 * SECOND),
  barrage: () => device('base', 'shell', 8 * SECOND, ANYWHERE, 3),
};

export const BUILD_PARTS = Object.keys(GAINS) as BuildPart[];

export const NO_BUILD: Build = { ...NO_FIGURES, devices: [] };

export function buildFrom(held: readonly UpgradeName[] = [], earlier: PartFigures = {}): Build {
  if (held.length === 0) return NO_BUILD;
  const parts = [...held, ...combinationsOf(held)];
  const build = { ...NO_FIGURES, devices: [] as Device[] };
  for (const name of BUILD_PARTS.filter((part) => parts.includes(part))) {
    const { device, ...figures } = GAINS[name](parts.filter((part) => part === name).length);
    const { device: earlierDevice, ...earlierFigures } = earlier[name] ?? {};
    if (device) build.devices.push({ name, ...device, ...earlierDevice });
    for (const [figure, amount] of Object.entries({ ...figures, ...earlierFigures })) {
      build[figure as keyof BuildFigures] += amount;
    }
  }
  return build;
}
