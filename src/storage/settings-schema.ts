import * as v from 'valibot';
import type { Fields, Schema } from '../formats/schema.ts';
import { ARENA_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME } from '../game/setup.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import { LANGUAGE_CODES } from '../text/languages.ts';
import { prefixedWithMode } from './mode-formats.ts';
import { MODE_SCHEMAS } from './mode-schemas.ts';
import type { StoredSettings, Settings } from './settings.ts';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const fraction = between(0, 1);
const point = v.object({ x: fraction, y: fraction });
const size = between(0.7, 1.4);
const opacity = between(0.3, 1);
const places = v.partial(
  v.object({ stick: point, fire: point, pair: v.object({ fire: point, dash: point }), size, opacity }),
);

const FIELDS: Fields<Settings> = {
  language: v.picklist(['auto', ...LANGUAGE_CODES]),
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
  paint: v.string(),
  serverAddress: v.string(),
};

const SCHEMAS = Object.entries<Schema<unknown>>(
  Object.assign({}, FIELDS, ...MODE_NAMES.map((mode) => prefixedWithMode(mode, MODE_SCHEMAS[mode].choices))),
);

/** The chosen fields that can be read. An unreadable one costs the others nothing. */
export function validFields(chosen: StoredSettings): StoredSettings {
  const valid: StoredSettings = {};
  for (const [name, schema] of SCHEMAS) {
    const { success, output } = v.safeParse(schema, chosen[name]);
    if (success) valid[name] = output;
  }
  return valid;
}
