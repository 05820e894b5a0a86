import * as v from 'valibot';
import { ARENA_HULLS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES } from '../game/rule-sets.ts';

export const MAX_PLAYER_NAME = 16;

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const fraction = between(0, 1);
const percent = between(50, 200);
const point = v.object({ x: fraction, y: fraction });
const places = v.object({ stick: v.optional(point), fire: v.optional(point) });

/** A field that is absent or unreadable takes its default, and costs the others nothing. */
const SETTINGS = v.object({
  language: v.fallback(v.picklist(['auto', 'en', 'zh']), 'auto'),
  difficulty: v.fallback(v.picklist(DIFFICULTY_NAMES), 'normal'),
  partner: v.fallback(v.picklist(['none', 'wingman', 'person']), 'none'),
  effectsVolume: v.fallback(fraction, 0.8),
  musicVolume: v.fallback(fraction, 0.6),
  muted: v.fallback(v.boolean(), false),
  cornerAssist: v.fallback(v.boolean(), true),
  gameSpeed: v.fallback(between(0.5, 1), 1),
  /** Only the bindings that the player changed. */
  keys: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  stick: v.fallback(v.picklist(['floating', 'fixed']), 'floating'),
  /** CSS pixels. */
  deadZone: v.fallback(between(0, 50), 12),
  leftHanded: v.fallback(v.boolean(), false),
  controlSize: v.fallback(between(0.7, 1.4), 1),
  controlOpacity: v.fallback(between(0.3, 1), 1),
  controlPlaces: v.fallback(v.object({ upright: v.optional(places), sideways: v.optional(places) }), {}),
  autoFire: v.fallback(v.boolean(), false),
  haptics: v.fallback(v.boolean(), true),
  hintsSeen: v.fallback(v.array(v.string()), []),
  skirmishSpeeds: v.fallback(v.object({ playerSpeed: percent, enemySpeed: percent, bulletSpeed: percent }), {
    playerSpeed: 100,
    enemySpeed: 100,
    bulletSpeed: 100,
  }),
  playerName: v.fallback(
    v.pipe(
      v.string(),
      v.transform((name) => [...name].slice(0, MAX_PLAYER_NAME).join('')),
    ),
    '',
  ),
  playerColour: v.fallback(v.picklist<number[]>([0, 1, 2, 3, 4, 5, 6, 7]), 0),
  playerHull: v.fallback(v.picklist(ARENA_HULLS), 'ranger'),
  serverAddress: v.fallback(v.string(), ''),
});

export interface Settings extends v.InferOutput<typeof SETTINGS> {}

/** Where the controls rest, as fractions of the room that each has in its zone. */
export type Places = v.InferOutput<typeof places>;

/** The defaults, with what the player chose laid over them. */
export const settingsFrom = (chosen: object): Settings => v.parse(SETTINGS, chosen);

export const DEFAULT_SETTINGS = settingsFrom({});
