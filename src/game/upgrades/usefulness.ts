import { TANKS, type Hull } from '../kinds.ts';
import { buildFrom, type Build } from './builds.ts';
import { lastLevel, levelOf, type Catalogue, type UpgradeName } from './catalogue.ts';
import { combinationsOf } from './combinations.ts';
import type { Need, Part, Trigger } from './schema.ts';

const MEETS: Record<Need, (build: Build) => boolean> = {
  cold: ({ devices }) => devices.some(({ does }) => does === 'chill' || does === 'freeze'),
  bounce: ({ bounces }) => bounces > 0,
  base: ({ carriesBase }) => !carriesBase,
  ownBase: ({ devices }) =>
    devices.filter(({ does }) => does === 'carry' || does === 'tow' || does === 'swap').length === 1,
};

const SHOT_TRIGGERS: readonly string[] = ['fired', 'hit', 'impact', 'bounce', 'miss'] satisfies Trigger[];
const SHOT_FIGURES = ['front', 'rear', 'sides', 'bullets', 'power', 'pierces', 'bounces', 'seeks', 'turnPower'];

const worksByGun = ({ devices, figures = {} }: Part) =>
  devices ? SHOT_TRIGGERS.includes(devices[0]!.on) : SHOT_FIGURES.some((figure) => figure in figures);

/** Whether taking this upgrade, or its next level, would change nothing for this tank. */
export function addsNothing(
  catalogue: Catalogue,
  held: readonly UpgradeName[],
  name: UpgradeName,
  hull: Hull,
): boolean {
  if (levelOf(held, name) >= lastLevel(catalogue, name)) return true;
  if (combinationsOf(catalogue, held).some((each) => catalogue.combinations[each]!.replaces?.includes(name)))
    return true;
  const upgrade = catalogue.upgrades[name]!;
  if (TANKS[hull].bullets === 0 && worksByGun(upgrade)) return true;
  // With the card itself, since the set that it completes may meet its need.
  return !!upgrade.needs && !MEETS[upgrade.needs](buildFrom(catalogue, [...held, name], hull));
}
