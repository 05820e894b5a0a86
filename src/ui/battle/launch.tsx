import { stagePlan } from '../../modes/campaign.ts';
import { beginBattle, resume, type SavedBattle } from '../../play/local-match.ts';
import { MODES } from '../../modes/modes.ts';
import type { Plan } from '../../modes/mode.ts';
import { newSeed } from '../app/seed.ts';
import type { App } from '../app/app.ts';
import { hudFor } from './hud-choice.ts';
import { LocalBattle } from './local-battle.tsx';
import type { Sitting } from './battle-session.ts';

export async function playStage(app: App, stage: number): Promise<void> {
  const { difficulty, partner } = { ...app.saves.settings, ...app.saves.choices.campaign };
  await play(app, await stagePlan(stage, { difficulty, partner, seed: newSeed() }));
}

/** Starts a battle at once. */
export const play = (app: App, plan: Plan) => openBattle(app, beginBattle(plan), false);

/** Returns to a stored battle, paused. */
export function continueBattle(app: App, battle: SavedBattle): Promise<void> {
  // Two tabs may take up one battle, and neither may then store over the other.
  return openBattle(app, { ...battle, id: `${newSeed()}` }, true);
}

async function openBattle(app: App, battle: SavedBattle, begun: boolean): Promise<void> {
  const match = await resume(battle);
  const sitting: Sitting = {
    match,
    hud: await hudFor(match.state),
    begun,
    async restart() {
      const { difficulty, partner, speeds } = { ...app.saves.settings, ...app.saves.choices.skirmish };
      const options = { ...MODES.arena.choices, difficulty, partner, speeds, seed: newSeed() };
      await play(app, await MODES[match.plan.mode].restart(match.plan, options));
    },
    goOn: (next) => openBattle(app, next, false),
  };
  app.open({ name: 'battle', view: () => <LocalBattle app={app} sitting={sitting} /> });
}
