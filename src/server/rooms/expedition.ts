import type { SeatSetup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { shuffled } from '../../game/random.ts';
import { newMember } from '../../modes/expedition/expedition.ts';
import type { Plan } from '../../modes/mode.ts';
import { streamFor } from '../../modes/runs/briefing.ts';
import { afterBattle } from '../../modes/runs/advance.ts';
import { skipToBattle } from '../../modes/runs/default-choices.ts';
import { planOf } from '../../modes/runs/battles.ts';
import { hasEnded, type Run } from '../../modes/runs/run.ts';

// The plan's run says which battle is next. Upgrades, cards and rerolls belong to a person, so each has their own copy of it.

/** A person's copy of the run, in which they are the member of this seat. */
export interface OwnRun {
  run: Run;
  seat: number;
}

export const memberIn = ({ run, seat }: OwnRun) => run.members[seat]!;

export const runOf = ({ data }: Plan) => data as Run;

/** The battle after a decided one, or null if that has ended the run. Cards are taken in people's own copies. */
export function nextPlan(decided: State, plan: Plan): Plan | null {
  const after = afterBattle(runOf(plan), decided);
  const run = skipToBattle(after);
  return hasEnded(run) ? null : planOf(plan.mode, run);
}

/** Whoever joins late, a bot too, has an upgrade for each battle that they missed. */
export function latecomer(run: Run, seat: number, wingman: boolean): SeatSetup {
  const { seat: setup } = newMember(run, seat, { wingman });
  const others = run.pool.filter((name) => !setup.upgrades.includes(name));
  const missed = shuffled(streamFor(run.seed, 'offer', 0, seat, 0), others).slice(0, run.results.length);
  return { ...setup, upgrades: [...setup.upgrades, ...missed] };
}

/** The run of whoever played a decided battle in this seat, with their cards dealt. */
export function ownRunAfter(decided: State, shared: Run, seat: number, before: OwnRun | undefined): OwnRun {
  const { rerolls } = memberIn(before ?? { run: shared, seat });
  const members = decided.setup.seats.map((setup) => ({
    seat: { upgrades: [], ...setup },
    rerolls,
    offer: [],
    turn: 0,
  }));
  return { run: afterBattle({ ...shared, members }, decided), seat };
}
