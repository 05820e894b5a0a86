import type { Effect } from '../synth/effect.ts';
import type { Recipe } from '../synth/recipe.ts';
import { ACTIONS, BACKGROUND, CUES, NEWS } from './effects.ts';
import { ELITE_WARNINGS, TRAITS } from './elites.ts';
import { WARNINGS } from './warnings.ts';
import { RELIC_DEVICES } from './relics.ts';
import { DEVICES, ENEMY_GUNS, HULL_GUNS, UPGRADED_GUNS } from './weapons.ts';

interface RoleSpec {
  loudness: number;
  /** How many may sound at once. No role takes another's, so no crowd can drown a warning or the player's gun. */
  voices: number;
  /** With no voice free, the oldest gives way. Otherwise the new sound is dropped. */
  steals?: true;
  /** The seconds before the same sound may start again. Any closer, two only sound like one, louder. */
  gap: number;
  /** It comes again and again, so it is never played at quite the same pitch. */
  varies?: true;
  /** It is lowered while a warning sounds. */
  ducks?: true;
}

const ROLE_SPECS = {
  warning: { loudness: -12, voices: 5, steals: true, gap: 0.09 },
  news: { loudness: -12, voices: 3, steals: true, gap: 0.09 },
  cue: { loudness: -17, voices: 2, steals: true, gap: 0.04 },
  gun: { loudness: -16, voices: 3, steals: true, gap: 0.04, varies: true, ducks: true },
  action: { loudness: -16, voices: 5, steals: true, gap: 0.06, varies: true, ducks: true },
  device: { loudness: -19, voices: 4, steals: true, gap: 0.09, varies: true, ducks: true },
  background: { loudness: -23, voices: 4, gap: 0.05, varies: true, ducks: true },
} satisfies Record<string, RoleSpec>;

export type Role = keyof typeof ROLE_SPECS;
export const ROLES: Record<Role, RoleSpec> = ROLE_SPECS;

function withRole<Name extends string, Prefix extends string>(role: Role, prefix: Prefix, rows: Record<Name, Recipe>) {
  // A warning must end with its threat.
  const figures = { role, loudness: ROLES[role].loudness, dry: role === 'warning' };
  const entries = Object.entries<Recipe>(rows).map(([name, recipe]) => [prefix + name, { recipe, ...figures }]);
  return Object.fromEntries(entries) as Record<`${Prefix}${Name}`, Effect & { role: Role }>;
}

/** What any battle or screen may need, in the order of loading. */
const COMMON = {
  ...withRole('cue', '', CUES),
  ...withRole('background', 'enemy.', ENEMY_GUNS),
  ...withRole('warning', '', WARNINGS),
  ...withRole('background', '', BACKGROUND),
  ...withRole('action', '', ACTIONS),
  ...withRole('news', '', NEWS),
  ...withRole('warning', '', ELITE_WARNINGS),
  ...withRole('device', 'elite.', TRAITS),
};

/** Beside those, a battle loads only the weapons that its seats hold. */
export const SOUNDS = {
  ...COMMON,
  ...withRole('gun', 'hull.', HULL_GUNS),
  ...withRole('gun', 'gun.', UPGRADED_GUNS),
  ...withRole('device', 'device.', DEVICES),
  ...withRole('device', 'device.', RELIC_DEVICES),
};

export type Sound = keyof typeof SOUNDS;
export type ScreenCue = keyof typeof CUES;

export const COMMON_SOUNDS = Object.keys(COMMON) as Sound[];
export const isSound = (name: string): name is Sound => Object.hasOwn(SOUNDS, name);
