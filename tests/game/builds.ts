import { pickOne, type RandomStream } from '../../src/game/random.ts';
import {
  lastLevel,
  LATEST_CATALOGUE,
  offerable,
  UPGRADE_NAMES,
  type UpgradeName,
} from '../../src/game/upgrades/catalogue.ts';

const atLastLevel = (name: UpgradeName, catalogue = LATEST_CATALOGUE) =>
  Array<UpgradeName>(lastLevel(catalogue, name)).fill(name);

export const everythingIn = (catalogue = LATEST_CATALOGUE) =>
  (Object.keys(catalogue.upgrades) as UpgradeName[]).flatMap((name) => atLastLevel(name, catalogue));

export const EVERYTHING = everythingIn();

/** The six slots that put most shots and effects on the screen. */
export const BUSIEST = (['twin', 'sides', 'gatling', 'rebound', 'carom', 'shrapnel'] as const).flatMap((name) =>
  atLastLevel(name),
);

export function randomBuild(stream: RandomStream, picks: number, catalogue = LATEST_CATALOGUE): UpgradeName[] {
  const held: UpgradeName[] = [];
  const count = Math.min(picks, everythingIn(catalogue).length);
  while (held.length < count) held.push(pickOne(stream, offerable(held, UPGRADE_NAMES, catalogue))!);
  return held;
}

/** For each tag, four of its open cards at their third level. */
export const FOCUSED = Object.fromEntries(
  Object.entries({
    fire: ['incendiary', 'flamer', 'napalm', 'blast'],
    frost: ['frost', 'coldSnap', 'blackIce', 'icicles'],
    storm: ['chain', 'drone', 'coil', 'flak'],
    ram: ['ram', 'turbo', 'afterburner', 'heavy'],
    base: ['sentry', 'mason', 'shock', 'pillbox'],
    swarm: ['twin', 'sides', 'rapid', 'drone'],
    ricochet: ['pierce', 'rebound', 'carom', 'drill'],
    scrap: ['magnet', 'salvage', 'junkGun', 'patchwork'],
  }).map(([tag, names]) => [tag, names.flatMap((name) => [name, name, name]) as UpgradeName[]]),
);
