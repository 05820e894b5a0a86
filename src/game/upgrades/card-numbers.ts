import type { Hull } from '../kinds.ts';
import { CELL, TICKS_PER_SECOND } from '../units.ts';
import { numbersAt, type BuildPart } from './builds.ts';
import type { Catalogue } from './catalogue.ts';
import { NO_FIGURES, type BuildFigures } from './figures.ts';
import { DEVICE_NUMBERS, type DeviceNumbers, type Effect, type GuardEffect, type Part } from './schema.ts';

type DeviceNumber = `${Effect | GuardEffect}${Capitalize<keyof DeviceNumbers>}`;
type ModifierNumber = `${'dealt' | 'taken'}${'Percent' | 'Add'}`;

/**
 * The placeholders that a card's words may use: a figure, or an effect with one of its numbers, such as `mendCooldown`.
 * Times are in seconds and lengths in cells. What the part lacks is 0.
 */
export type CardNumbers = BuildFigures & Record<DeviceNumber | ModifierNumber | 'level' | 'barrels' | 'damage', number>;

const UNITS: Record<string, number> = {
  cooldown: TICKS_PER_SECOND,
  ticks: TICKS_PER_SECOND,
  reach: CELL,
  radius: CELL,
  pulse: TICKS_PER_SECOND,
  dashLength: CELL,
  dashRecharge: TICKS_PER_SECOND,
  scrapReach: CELL,
};

export function cardNumbers(
  { upgrades, combinations, hulls }: Catalogue,
  name: BuildPart | Hull,
  level: number,
): CardNumbers {
  const parts: Partial<Record<BuildPart | Hull, Part>> = { ...upgrades, ...combinations, ...hulls };
  const { figures = {}, devices = [], modifiers = [] } = parts[name] ?? {};
  const gains = numbersAt(NO_FIGURES, figures, level);
  const numbers: Record<string, number> = { level, barrels: 1 + gains.front, damage: 1 + gains.power };
  function add(prefix: string, values: Record<string, number>): void {
    for (const [key, value] of Object.entries(values)) {
      const unit = UNITS[key === 'delay' && values.every === 0 ? 'cooldown' : key] ?? 1;
      numbers[prefix + key[0]!.toUpperCase() + key.slice(1)] ??= Math.round((10 * value) / unit) / 10;
    }
  }
  for (const [figure, value] of Object.entries(gains)) numbers[figure] = value / (UNITS[figure] ?? 1);
  for (const device of devices) add(device.does, numbersAt(DEVICE_NUMBERS, device, level));
  for (const modifier of modifiers) add(modifier.of, numbersAt({ percent: 100, add: 0 }, modifier, level));
  return new Proxy(numbers, { get: (known, key: string) => known[key] ?? 0 }) as CardNumbers;
}
