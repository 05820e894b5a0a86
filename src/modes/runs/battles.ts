// From a run to its battles, and back.
import type { Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { dailyBriefing } from '../daily/course.ts';
import { defencePlan } from '../defence.ts';
import { expeditionBriefing } from '../expedition/briefing.ts';
import { briefingAt } from '../expedition/doors.ts';
import type { ModeName, Plan } from '../mode.ts';
import { afterBattle } from './advance.ts';
import { levelFor, type Briefing } from './briefing.ts';
import { streamFor } from './streams.ts';
import { isBattle, type BattleStop } from './route.ts';
import { hasEnded, hasMap, stopOf, type Run } from './run.ts';

/** The one that the run has entered in this row, or else the row's first. A row past the end of the route has a plain one. */
function battleIn({ route, path }: Run, battle: number): BattleStop {
  const battles = [...path.map((place) => route[place]!), ...route].filter(isBattle);
  return battles.find((stop) => stop.battle === battle) ?? { kind: 'battle', battle, doors: [] };
}

export function briefingOf(run: Run, battle: number): Briefing {
  if (hasMap(run)) return briefingAt(run, battleIn(run, battle));
  return run.day === undefined ? expeditionBriefing(run, battle) : dailyBriefing(run.edition, run.day, battle);
}

/** By default, of the battle at the run's stop. It is complete, so the battle's replay needs nothing of the run. */
export function setupOf(run: Run, battle = stopOf(run).battle): Setup {
  const { edition, seed, day, members, baseDamage } = run;
  const briefing = briefingOf(run, battle);
  const { scenery, figures, waves, objective } = briefing;
  return {
    edition,
    level: levelFor(briefing, seed, battle),
    seed: streamFor(seed, 'battle', battle).random,
    overrides: {},
    difficulty: 'normal',
    stage: 0,
    run: {
      battle,
      scenery,
      figures,
      ...(day !== undefined && { day }),
      ...(baseDamage && { baseDamage }),
      ...(waves && { waves }),
      ...(objective && { objective }),
    },
    seats: members.map(({ seat }) => seat),
  };
}

/** The battle at the run's stop. Its `data` is the run as it entered. */
export const planOf = <Data extends Run>(mode: ModeName, run: Data): Plan<Data> => ({
  ...defencePlan(mode, setupOf(run)),
  data: run,
});

/** The run with this battle in it, or null if that has ended it. */
export function runGoingOn(run: Run, decided: State): Run | null {
  const after = afterBattle(run, decided);
  return hasEnded(after) ? null : after;
}
