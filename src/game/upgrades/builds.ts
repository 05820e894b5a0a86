import type { Hull } from '../kinds.ts';
import { oncePer } from '../once-per.ts';
import { withSharedShape } from '../shapes.ts';
import { CATALOGUES, lastLevel, levelOf, type Catalogue, type UpgradeName } from './catalogue.ts';
import { combinationsOf, type CombinationName } from './combinations.ts';
import type { TraitName } from './data/traits.ts';
import { NO_FIGURES, type BuildFigures } from './figures.ts';
import { DEVICE_NUMBERS, type ByLevel, type Condition, type DeviceData, type DeviceNumbers } from './schema.ts';
import type { GuardTrigger, ModifierData, Part, Trigger } from './schema.ts';

// Turns what a tank holds into the plain numbers that the rules read.

/** A part that has a card. */
export type BuildPart = UpgradeName | CombinationName;
export type PartName = BuildPart | TraitName | Hull;

export interface Device extends DeviceNumbers, Pick<DeviceData, 'on' | 'does'> {
  name: PartName;
  /** What its cooldown is stored under. */
  key: string;
  when: readonly Condition[];
  at: DeviceData['at'];
  to: NonNullable<DeviceData['to']>;
}

interface Modifier extends Required<Pick<ModifierData, 'of' | 'when'>> {
  name: PartName;
  percent: number;
  add: number;
}

export interface Build extends BuildFigures {
  /** Of every part that is held, even one that a combination has replaced. */
  levels: Partial<Record<PartName, number>>;
  devices: readonly Device[];
  byTrigger: ReadonlyMap<Trigger | GuardTrigger, readonly Device[]>;
  /** Those that each sets off by acting. */
  followers: ReadonlyMap<Device, readonly Device[]>;
  modifiers: readonly Modifier[];
}

const partsIn = oncePer(
  ({ upgrades, combinations, traits, hulls }: Catalogue) =>
    Object.entries({ ...upgrades, ...combinations, ...traits, ...hulls }) as [PartName, Part][],
);

const keyOf = (name: PartName, index: number) => (index === 0 ? name : `${name} ${index + 1}`);

const EVERY_PART = CATALOGUES.flatMap(partsIn);
export const PART_NAMES = [...new Set(EVERY_PART.map(([name]) => name))];
export const DEVICE_KEYS = [
  ...new Set(EVERY_PART.flatMap(([name, { devices = [] }]) => devices.map((_, index) => keyOf(name, index)))),
];

const atLevel = (value: ByLevel, level: number) => (typeof value === 'number' ? value : value[level - 1]!);

/** `usual`, with what `data` has in its place at this level. */
export function numbersAt<Name extends string>(
  usual: Record<Name, number>,
  data: Partial<Record<NoInfer<Name>, ByLevel>>,
  level: number,
): Record<Name, number> {
  const numbers = { ...usual };
  for (const name of Object.keys(data) as Name[])
    if (name in usual) numbers[name] = atLevel(data[name] ?? usual[name], level);
  return numbers;
}

function deviceFrom(data: DeviceData, name: PartName, key: string, level: number): Device {
  const { on, does, when = [], at, to = 'rivals' } = data;
  return { name, key, on, does, when, at, to, ...numbersAt(DEVICE_NUMBERS, data, level) };
}

function assemble(parts: [PartName, Part][], levels: Build['levels']): Build {
  const figures = { ...NO_FIGURES };
  const devices: Device[] = [];
  const modifiers: Modifier[] = [];
  for (const [name, part] of parts) {
    const level = levels[name]!;
    for (const [figure, value] of Object.entries(part.figures ?? {})) {
      figures[figure as keyof BuildFigures] += atLevel(value, level);
    }
    part.devices?.forEach((data, index) => devices.push(deviceFrom(data, name, keyOf(name, index), level)));
    for (const { of, when = [], percent = 100, add = 0 } of part.modifiers ?? []) {
      modifiers.push({ name, of, when, percent: atLevel(percent, level), add: atLevel(add, level) });
    }
  }
  const followersOf = ({ does }: Device, index: number) =>
    devices.filter(({ on }, place) => on === `after ${does}` || (on === 'previous' && place === index + 1));
  const followers = new Map(devices.map((device, index) => [device, followersOf(device, index)]));
  const byTrigger = new Map(devices.map(({ on }) => [on, devices.filter((device) => device.on === on)]));
  return withSharedShape({ ...figures, levels, devices, byTrigger, followers, modifiers });
}

export const NO_BUILD = assemble([], {});

/** `own` is the part that the tank has by nature: an elite's trait, or a hull's rule. */
export function buildFrom(catalogue: Catalogue, held: readonly UpgradeName[] = [], own?: TraitName | Hull): Build {
  if (held.length === 0 && !own) return NO_BUILD;
  const combinations = combinationsOf(catalogue, held);
  const levels: Build['levels'] = {};
  for (const name of held) levels[name] = Math.min(levelOf(held, name), lastLevel(catalogue, name));
  for (const name of combinations) levels[name] = 1;
  if (own) levels[own] = 1;

  const replaced: PartName[] = combinations.flatMap((name) => catalogue.combinations[name]!.replaces ?? []);
  const parts = partsIn(catalogue).filter(([name]) => levels[name] && !replaced.includes(name));
  return assemble(
    parts.sort(([, a], [, b]) => Number(!a.actsFirst) - Number(!b.actsFirst)),
    levels,
  );
}
