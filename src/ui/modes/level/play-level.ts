import { isDefence } from '../../../game/rule-sets.ts';
import type { Level } from '../../../game/setup.ts';
import type { Partner } from '../../../modes/defence.ts';
import { levelPlan } from '../../../modes/level.ts';
import type { App } from '../../app/app.ts';
import { play } from '../../battle/launch.tsx';
import { newSeed } from '../../app/seed.ts';

/** Starts anyone's level at once, under its own rules. */
export async function playLevel(app: App, level: Level, partner: Partner): Promise<void> {
  if (!isDefence(level)) return (await import('../arena/arena.tsx')).playArena(app, level);
  return play(app, levelPlan(level, { difficulty: app.saves.settings.difficulty, partner, seed: newSeed() }));
}
