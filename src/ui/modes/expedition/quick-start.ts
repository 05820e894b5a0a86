import type { App } from '../../app/app.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import { continueRun } from '../runs/continue-run.ts';
import { planExpedition } from './battle.tsx';

/** Goes straight to the Expedition under way, or to the first battle of a new one. */
export const quickStart = (app: App) =>
  app.saves.runs.expedition ? continueRun(app, 'expedition') : play(app, planExpedition(app, newSeed()));
