import * as v from 'valibot';
import type { Fields } from '../formats/schema.ts';
import { ARENA_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME } from '../game/setup.ts';
import type { ModeName } from '../modes/mode.ts';
import { MODES, type ModeChoices } from '../modes/modes.ts';
import type { Format } from './formats.ts';
import { byMode, MODE_SCHEMAS } from './mode-formats.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const fraction = between(0, 1);
const point = v.object({ x: fraction, y: fraction });
const size = between(0.7, 1.4);
const opacity = between(0.3, 1);
const places = v.partial(v.object({ stick: point, fire: point, size, opacity }));

const FIELDS: Fields<Settings> = {
  language: v.picklist(['auto', 'en', 'zh']),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  effectsVolume: fraction,
  musicVolume: fraction,
  muted: v.boolean(),
  cornerAssist: v.boolean(),
  gameSpeed: between(0.5, 1),
  keys: v.record(v.string(), v.array(v.string())),
  stick: v.picklist(['floating', 'fixed']),
  deadZone: between(0, 50),
  leftHanded: v.boolean(),
  controlSize: size,
  controlOpacity: opacity,
  controlPlaces: v.object({ upright: v.optional(places), sideways: v.optional(places) }),
  autoFire: v.boolean(),
  haptics: v.boolean(),
  hintsSeen: v.array(v.string()),
  playerName: v.pipe(
    v.string(),
    v.transform((name) => [...name].slice(0, MAX_PLAYER_NAME).join('')),
  ),
  playerColour: v.picklist([0, 1, 2, 3, 4, 5, 6, 7]),
  playerHull: v.picklist(ARENA_HULLS),
  serverAddress: v.string(),
};

/** Only the fields that the player chose. A mode's choice is under a name such as `skirmish.speeds`. */
export type Chosen = Record<string, unknown>;

const prefixed = (mode: ModeName, name: string) => `${mode}.${name}`;

export const asChosen = (mode: ModeName, choices: object): Chosen =>
  Object.fromEntries(Object.entries(choices).map(([name, value]) => [prefixed(mode, name), value]));

function withChoicesByMode({ partner, skirmishSpeeds, ...chosen }: Chosen): Chosen {
  if (partner) for (const mode of ['campaign', 'skirmish', 'level']) chosen[`${mode}.partner`] = partner;
  if (skirmishSpeeds) chosen['skirmish.speeds'] = skirmishSpeeds;
  return chosen;
}

export const SETTINGS_FORMAT: Format<Chosen, 'settings'> = {
  key: 'settings',
  migrations: [withChoicesByMode],
  schema: v.record(v.string(), v.unknown()),
  empty: {},
};

/** The defaults, with what the player chose laid over them. An unreadable field costs the others nothing. */
function layOver<T extends object>(defaults: T, fields: object, valueOf: (name: string) => unknown): T {
  const result = { ...defaults };
  for (const [name, schema] of Object.entries(fields)) {
    const { success, output } = v.safeParse(schema, valueOf(name));
    if (success) Object.assign(result, { [name]: output });
  }
  return result;
}

export const settingsFrom = (chosen: Chosen) => layOver(DEFAULT_SETTINGS, FIELDS, (name) => chosen[name]);

export const choicesFrom = (chosen: Chosen) =>
  byMode((mode) =>
    layOver(MODES[mode].choices, MODE_SCHEMAS[mode].choices, (name) => chosen[prefixed(mode, name)]),
  ) as ModeChoices;
