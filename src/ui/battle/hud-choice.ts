import type { ComponentType } from 'preact';
import type { State } from '../../game/state.ts';
import { Hud } from './hud.tsx';
import type { HudProps } from './hud-hooks.ts';

/** The HUD that suits a battle's goal. */
export async function hudFor({ rules }: State): Promise<ComponentType<HudProps>> {
  return rules.goal === 'kills' ? (await import('../modes/arena/arena-hud.tsx')).ArenaHud : Hud;
}
