import * as v from 'valibot';
import { ARENA_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME } from '../game/setup.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const fraction = between(0, 1);
const percent = between(50, 200);
const point = v.object({ x: fraction, y: fraction });
const size = between(0.7, 1.4);
const opacity = between(0.3, 1);
const places = v.partial(v.object({ stick: point, fire: point, size, opacity }));

const FIELDS: { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> } = {
  language: v.picklist(['auto', 'en', 'zh']),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  partner: v.picklist(['none', 'wingman', 'person']),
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
  skirmishSpeeds: v.object({ playerSpeed: percent, enemySpeed: percent, bulletSpeed: percent }),
  playerName: v.pipe(
    v.string(),
    v.transform((name) => [...name].slice(0, MAX_PLAYER_NAME).join('')),
  ),
  playerColour: v.picklist([0, 1, 2, 3, 4, 5, 6, 7]),
  playerHull: v.picklist(ARENA_HULLS),
  serverAddress: v.string(),
};

/** The defaults, with what the player chose laid over them. An unreadable field costs the others nothing. */
export function settingsFrom(chosen: Record<string, unknown>): Settings {
  const settings = { ...DEFAULT_SETTINGS };
  for (const [name, schema] of Object.entries(FIELDS)) {
    const { success, output } = v.safeParse(schema, chosen[name]);
    if (success) Object.assign(settings, { [name]: output });
  }
  return settings;
}
