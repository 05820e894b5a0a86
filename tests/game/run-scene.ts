import { restoreBattle, createBattle } from '../../src/game/battle.ts';
import { isPlayer, specOf } from '../../src/game/queries.ts';
import type { SeatSetup } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { scene, type SceneOptions } from './scene.ts';

const FIGURES = { dashRecharge: 150, scrapTicks: 360, baseHits: 6, extraPlayerHits: 1, drops: [] };

/** A drawn scene under a run's rules: with the dash, scrap, a base of six hits and the tank's own rule. */
export function runScene(drawing: string, seat: Partial<SeatSetup>, options: SceneOptions = {}): State {
  const reserves = [{ kind: 'basic', count: 1 }] as const;
  const drawn = scene(drawing, { overrides: { atOnce: 8 }, reserves: [...reserves], seats: [seat], ...options });
  const setup = { ...drawn.setup, run: { battle: 1, scenery: 0, figures: FIGURES } };
  const { field, baseHitsLeft } = createBattle(setup);
  const state = restoreBattle({ ...drawn, setup, field, baseHitsLeft });
  for (const tank of state.tanks.filter(isPlayer)) tank.hitsLeft = specOf(state, tank).hits;
  return state;
}
