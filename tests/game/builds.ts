import { pickOne, type RandomStream } from '../../src/game/random.ts';
import { offerable, UPGRADE_NAMES, UPGRADES, type UpgradeName } from '../../src/game/upgrades/catalogue.ts';

export const atLastLevel = (name: UpgradeName) => Array<UpgradeName>(UPGRADES[name].most).fill(name);

export const EVERYTHING = UPGRADE_NAMES.flatMap(atLastLevel);

/** The fifteen picks that put most shots and effects on the screen. */
export const BUSIEST: UpgradeName[] = [
  ...(['twin', 'rear', 'sides', 'gatling', 'rebound', 'shrapnel'] as const).flatMap(atLastLevel),
  ...(['blast', 'frost', 'chain', 'drone', 'pierce', 'airStrike', 'sentry'] as const),
];

export function randomBuild(stream: RandomStream, picks: number): UpgradeName[] {
  const held: UpgradeName[] = [];
  while (held.length < Math.min(picks, EVERYTHING.length)) held.push(pickOne(stream, offerable(held))!);
  return held;
}
