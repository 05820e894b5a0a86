import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import { MODES, type ModeChoices, type ModeRecords } from '../modes/modes.ts';
import type { Format, Migration } from './record-format.ts';
import { withDefaults, type StoredSettings } from './settings.ts';

/**
 * Version 1 kept Skirmishes with a wingman under `solo`. A score above what one tank can make is one of those, and
 * holds a bonus that is no longer given there.
 */
function withWingmanApart(records: Record<string, { score: number }>) {
  const [mostAlone, bonus] = [2000, 1000];
  return Object.fromEntries(
    Object.entries(records).map(([key, best]) =>
      key.startsWith('solo ') && best.score > mostAlone
        ? [key.replace('solo', 'wingman'), { ...best, score: best.score - bonus }]
        : [key, best],
    ),
  );
}

/** For each mode whose records have changed since a release stored them. */
const MIGRATIONS: Partial<Record<ModeName, Migration[]>> = {
  skirmish: [withWingmanApart],
  // Version 2 may note daylight saving, which an older page would take for damage.
  daily: [(records) => records],
};

export const recordsFormat = <Name extends ModeName>(mode: Name): Format<ModeRecords[Name], `${Name}-records`> => ({
  key: `${mode}-records`,
  migrations: MIGRATIONS[mode] ?? [],
  parse: { load: async () => (await import('./mode-schemas.ts')).parseRecords(mode) },
  empty: MODES[mode].records,
});

/** An object with a value for each mode. */
export const byMode = <T>(valueFor: (mode: ModeName) => T) =>
  Object.fromEntries(MODE_NAMES.map((mode) => [mode, valueFor(mode)])) as Record<ModeName, T>;

/** A mode's choices, or their schemas, under the names that they have among the settings. */
export const prefixedWithMode = (mode: ModeName, choices: object): StoredSettings =>
  Object.fromEntries(Object.entries(choices).map(([name, value]) => [`${mode}.${name}`, value]));

export const choicesFrom = (valid: StoredSettings) =>
  byMode((mode) => withDefaults(MODES[mode].choices, valid, `${mode}.`)) as ModeChoices;
