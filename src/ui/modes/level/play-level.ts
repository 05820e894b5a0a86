import { RULE_SETS } from '../../../game/rule-sets.ts';
import type { Level } from '../../../game/setup.ts';
import { levelPlan } from '../../../modes/level.ts';
import { MODES } from '../../../modes/modes.ts';
import { optionsFor } from '../../../play/session.ts';
import type { App } from '../../app/app.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import { planMatch } from '../arena/plan-match.ts';

function start(app: App, mode: 'level' | 'draft', level: Level): Promise<void> {
  const plan = RULE_SETS[level.ruleSet].freeForAll
    ? planMatch(app, level, MODES.arena.choices)
    : levelPlan(level, { ...MODES.level.choices, ...optionsFor(app.saves, mode, newSeed()) });
  return play(app, { ...plan, mode });
}

/** Starts anyone's level at once, under its own rules. */
export const playLevel = (app: App, level: Level) => start(app, 'level', level);

/** Starts the editor's level at once, alone. */
export const tryDraft = (app: App, level: Level) => start(app, 'draft', level);
