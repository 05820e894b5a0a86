import { differencesBackTo, EDITIONS, LATEST_EDITION, type Edition } from '../editions.ts';
import type { Hull } from '../kinds.ts';
import { LATEST_COMBINATIONS, type CombinationName } from './data/combinations.ts';
import { LATEST_HULLS } from './data/hulls.ts';
import { LATEST_TRAITS, type TraitName } from './data/traits.ts';
import { LATEST_UPGRADES, type UpgradeName } from './data/upgrades.ts';
import type { Combination, Part, Upgrade } from './schema.ts';

export type { UpgradeName };

/** All that builds are made of under one edition, in the order in which it acts. */
export interface Catalogue {
  edition: Edition;
  upgrades: Partial<Record<UpgradeName, Upgrade>>;
  combinations: Partial<Record<CombinationName, Combination<UpgradeName>>>;
  traits: Record<TraitName, Part>;
  hulls: Partial<Record<Hull, Part>>;
}

function listed<Table extends object>(table: Table, roster = Object.keys(table)): Table {
  const names = roster.filter((name) => name in table) as (keyof Table)[];
  return Object.fromEntries(names.map((name) => [name, table[name]])) as Table;
}

const catalogueAt = (edition: Edition) =>
  differencesBackTo(edition).reduce<Catalogue>(
    (later, { roster, upgrades, combinations, traits, hulls = later.hulls }) => ({
      edition,
      upgrades: listed({ ...later.upgrades, ...upgrades }, roster),
      combinations: listed({ ...later.combinations, ...combinations }, roster),
      traits: { ...later.traits, ...traits },
      hulls,
    }),
    {
      edition,
      upgrades: LATEST_UPGRADES,
      combinations: LATEST_COMBINATIONS,
      traits: LATEST_TRAITS,
      hulls: LATEST_HULLS,
    },
  );

/** Oldest first. */
export const CATALOGUES = EDITIONS.map(catalogueAt);

/** A setup's or a run's. */
export const catalogueOf = ({ edition }: { edition: Edition }) => CATALOGUES[EDITIONS.indexOf(edition)]!;
export const LATEST_CATALOGUE = catalogueOf({ edition: LATEST_EDITION });

/** Every upgrade, as the last edition that had it did. A battle or a run reads its own catalogue instead. */
export const UPGRADES: Record<UpgradeName, Upgrade> = Object.assign({}, ...CATALOGUES.map(({ upgrades }) => upgrades));
export const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];
export const OPEN_UPGRADES = (Object.keys(LATEST_UPGRADES) as UpgradeName[]).filter((name) => !UPGRADES[name].locked);

/** How often it has been taken. */
export const levelOf = <Name>(held: readonly Name[], name: Name) =>
  held.reduce((level, each) => level + Number(each === name), 0);

/** 0 for an upgrade that the catalogue lacks. */
export const lastLevel = ({ upgrades }: Catalogue, name: UpgradeName) => upgrades[name]?.most ?? 0;

/** Those of `among` that a seat may still take. */
export const offerable = (
  held: readonly UpgradeName[],
  among: readonly UpgradeName[] = UPGRADE_NAMES,
  catalogue = LATEST_CATALOGUE,
) => among.filter((name) => levelOf(held, name) < lastLevel(catalogue, name));
