import type { State } from '../../src/game/state.ts';
import { makeElite } from '../../src/game/tanks.ts';
import type { TraitName } from '../../src/game/upgrades/data/traits.ts';
import { enemy, scene, type SceneOptions } from './scene.ts';

/** A scene whose first enemy is an elite. */
export function eliteScene(trait: TraitName, drawing: string, options?: SceneOptions): State {
  const state = scene(drawing, options);
  makeElite(state, enemy(state), trait);
  state.rules.enemyTraits = state.rules.enemyTraits.with(0, trait);
  return state;
}
