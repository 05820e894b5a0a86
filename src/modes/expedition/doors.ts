// The battle behind a door.
import type { Briefing } from '../runs/briefing.ts';
import type { BattleStop } from '../runs/route.ts';
import type { Run } from '../runs/run.ts';
import { baseHitsOf } from './rules.ts';
import { waveBriefing } from './wave-briefing.ts';

/** With the run's curses as they are now. Omens count only for its next battle. */
export function briefingAt(run: Run, { kind, battle, lane = 0 }: BattleStop): Briefing {
  const omens = battle === run.results.length + 1 ? run.omens : [];
  const briefing = waveBriefing({ ...run, omens }, battle, { elite: kind === 'elite', variant: lane });
  return { ...briefing, figures: { ...briefing.figures, baseHits: Math.max(baseHitsOf(run), 1) } };
}

/** What a door shows of its battle's threat. `danger` is from 1 to 3. */
export function threatAt(run: Run, stop: BattleStop) {
  const { goal, objective, specialists, elites } = briefingAt(run, stop);
  return {
    danger: ['battle', 'elite', 'boss'].indexOf(stop.kind) + 1,
    boss: goal === 'hold' || goal === 'demolish' ? undefined : goal,
    objective,
    specialists,
    traits: elites?.traits ?? [],
  };
}
