// What may be offered, and to whom. A battle needs none of this: it reads the figures in `builds.ts`.

export type UpgradeGroup = 'gun' | 'hull' | 'base' | 'support';

interface Listing {
  group: UpgradeGroup;
  /** How often a seat may take it. */
  most: number;
  /** Whether it has to be unlocked before a run offers it. */
  locked?: true;
}

const LISTINGS = {
  twin: { group: 'gun', most: 2 },
  rear: { group: 'gun', most: 1 },
  sides: { group: 'gun', most: 1 },
  rapid: { group: 'gun', most: 3 },
  pierce: { group: 'gun', most: 2 },
  drill: { group: 'gun', most: 1 },
  rebound: { group: 'gun', most: 2 },
  blast: { group: 'gun', most: 2 },
  frost: { group: 'gun', most: 2 },
  chain: { group: 'gun', most: 3 },
  heavy: { group: 'gun', most: 1 },
  seeker: { group: 'gun', most: 1, locked: true },
  shrapnel: { group: 'gun', most: 1, locked: true },
  gatling: { group: 'gun', most: 1, locked: true },

  plating: { group: 'hull', most: 2 },
  ram: { group: 'hull', most: 1 },
  hover: { group: 'hull', most: 1 },
  mines: { group: 'hull', most: 2 },
  shield: { group: 'hull', most: 2 },
  magnet: { group: 'hull', most: 1 },
  turbo: { group: 'hull', most: 2 },
  mirror: { group: 'hull', most: 1, locked: true },
  revenge: { group: 'hull', most: 2, locked: true },

  sentry: { group: 'base', most: 3 },
  mason: { group: 'base', most: 2 },
  shock: { group: 'base', most: 2 },
  bunker: { group: 'base', most: 2 },
  steel: { group: 'base', most: 2 },
  howitzer: { group: 'base', most: 2, locked: true },
  lure: { group: 'base', most: 1, locked: true },

  drone: { group: 'support', most: 3 },
  airStrike: { group: 'support', most: 2 },
  flak: { group: 'support', most: 2 },
  supplies: { group: 'support', most: 2 },
  saws: { group: 'support', most: 3, locked: true },
} satisfies Record<string, Listing>;

export type UpgradeName = keyof typeof LISTINGS;
export const UPGRADES: Record<UpgradeName, Listing> = LISTINGS;
export const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];
export const OPEN_UPGRADES = UPGRADE_NAMES.filter((name) => !UPGRADES[name].locked);

/** How often it has been taken. */
export const levelOf = <Name>(held: readonly Name[], name: Name) => held.filter((each) => each === name).length;

/** Those of `among` that a seat may still take. */
export const offerable = (held: readonly UpgradeName[], among: readonly UpgradeName[] = UPGRADE_NAMES) =>
  among.filter((name) => levelOf(held, name) < UPGRADES[name].most);
