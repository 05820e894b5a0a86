import type { State } from '../../game/state.ts';
import { newMember } from '../../modes/expedition/expedition.ts';
import { drawHand } from '../../modes/expedition/hands.ts';
import { fit } from '../../modes/expedition/slots.ts';
import type { Plan } from '../../modes/mode.ts';
import { afterBattle } from '../../modes/runs/advance.ts';
import { streamFor } from '../../modes/runs/streams.ts';
import { hasEnded, withMember, type Member, type Run } from '../../modes/runs/run.ts';

// The plan's run holds what a room shares: the route, the base and the curses. Its own members never choose anything.
// Upgrades, cards and scrap belong to a person, who may come and go, so each acts in the run with their own member put in.

/** A person's part in a room's run. */
export interface Share {
  member: Member;
  /** The seat whose cards they are dealt. */
  seat: number;
  /** Whether they have chosen to play on after the victory. */
  wentOn?: boolean;
}

export const runOf = ({ data }: Plan) => data as Run;

/** The run as one person plays it. The other seat passes for a wingman's, which waits for nothing. */
export const runWith = (shared: Run, { member, seat, wentOn = false }: Share): Run => ({
  ...shared,
  wentOn,
  members: shared.members.map((idle, each) =>
    each === seat ? member : { ...idle, seat: { ...idle.seat, wingman: true } },
  ),
});

export const shareIn = ({ members, wentOn }: Run, seat: number): Share => ({ member: members[seat]!, seat, wentOn });

/** What the room shares after a battle, or null if that has ended the run. The battle to come is planned at its door. */
export function planAfter(decided: State, plan: Plan): Plan | null {
  const after = afterBattle(runOf(plan), decided);
  return hasEnded(after) ? null : { ...plan, data: { ...after, members: runOf(plan).members } };
}

/** Whoever joins late, a bot too, has an upgrade for each battle that they missed. */
export function latecomer(shared: Run, seat: number, wingman: boolean): Member {
  const stream = streamFor(shared.seed, 'offer', 0, seat, 0);
  const hull = wingman ? 'player' : shared.members[seat]!.seat.hull;
  let run = withMember(shared, seat, newMember(shared, seat, { hull, wingman }));
  for (const _ of shared.results) run = fit(run, seat, drawHand(run, seat, stream, 'any', 1, [])[0]!) ?? run;
  return run.members[seat]!;
}

/** The share of whoever played a decided battle in this seat, with their cards dealt. */
export function shareAfter(decided: State, shared: Run, seat: number, before: Share | undefined): Share {
  const member = before?.member ?? shared.members[seat]!;
  return shareIn(afterBattle(runWith(shared, { member, seat }), decided), seat);
}
