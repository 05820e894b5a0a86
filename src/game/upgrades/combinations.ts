import type { UpgradeName } from './catalogue.ts';

/** A seat that holds both of a pair has its combination too. */
export const COMBINATIONS = {
  railgun: ['heavy', 'pierce'],
  shatter: ['frost', 'blast'],
  crossfire: ['rear', 'sides'],
  juggernaut: ['ram', 'plating'],
  storm: ['drone', 'chain'],
  blizzard: ['shock', 'frost'],
  citadel: ['mason', 'bunker'],
  barrage: ['sentry', 'airStrike'],
} as const satisfies Record<string, readonly [UpgradeName, UpgradeName]>;

export type CombinationName = keyof typeof COMBINATIONS;
export const COMBINATION_NAMES = Object.keys(COMBINATIONS) as CombinationName[];

export const combinationsOf = (held: readonly UpgradeName[]) =>
  COMBINATION_NAMES.filter((name) => COMBINATIONS[name].every((part) => held.includes(part)));

/** The combinations that taking this upgrade would complete. */
export const completedBy = (held: readonly UpgradeName[], name: UpgradeName): CombinationName[] =>
  COMBINATION_NAMES.filter((combination) => {
    const missing = COMBINATIONS[combination].filter((part) => !held.includes(part));
    return missing.length === 1 && missing[0] === name;
  });
