import { loadStage } from '../../levels/stages.ts';
import { freshStageSetup } from '../../play/campaign.ts';
import { beginBattle, takeUp } from '../../play/local-match.ts';
import { driversFor, restartPlan } from '../../play/planning.ts';
import type { BattleInHand, Plan } from '../../play/plan.ts';
import { newSeed } from '../app/seed.ts';
import type { App } from '../app/app.ts';
import { hudFor } from './hud-choice.ts';
import { LocalBattle } from './local-battle.tsx';
import type { Sitting } from './battle-session.ts';

export async function playStage(app: App, stage: number): Promise<void> {
  const { difficulty, partner } = app.saves.settings;
  const setup = freshStageSetup(await loadStage(stage), stage, difficulty, newSeed(), partner);
  await play(app, { mode: 'campaign', setup, drivers: driversFor(setup) });
}

/** Starts a battle at once. */
export const play = (app: App, plan: Plan) => openBattle(app, beginBattle(plan), false);

/** Returns to a stored battle, paused. */
export function continueBattle(app: App, battle: BattleInHand): Promise<void> {
  // Two tabs may take up one battle, and neither may then store over the other.
  return openBattle(app, { ...battle, id: `${newSeed()}` }, true);
}

async function openBattle(app: App, battle: BattleInHand, begun: boolean): Promise<void> {
  const match = await takeUp(battle);
  const sitting: Sitting = {
    match,
    hud: await hudFor(match.state),
    begun,
    restart: () => play(app, restartPlan(match.plan, newSeed())),
    goOn: (next) => openBattle(app, next, false),
  };
  app.open({ name: 'battle', view: () => <LocalBattle app={app} sitting={sitting} /> });
}
