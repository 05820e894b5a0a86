// What is chosen for someone who does not choose.
import { whyNotTaken, bargainsAt } from '../expedition/bargains.ts';
import { advance, afterChoice } from './advance.ts';
import { isBusy, openDoors, stopOf, type Run } from './run.ts';

/** The seat takes the first card that it has room for and the first repair of use, and spends nothing. */
export function finishChoosing<Data extends Run>(run: Data, seat: number): Data {
  const member = run.members[seat]!;
  if (!isBusy(member)) return run;
  const repairs = stopOf(run).kind === 'repair' ? bargainsAt(stopOf(run)) : [];
  const option = repairs.findIndex((bargain) => !whyNotTaken(run, seat, bargain));
  const tries = [
    ...member.offer.map((card) => afterChoice(run, seat, { type: 'take', card })),
    afterChoice(run, seat, { type: 'bargain', option }),
  ];
  return finishChoosing(tries.find((after) => after !== run) ?? afterChoice(run, seat, { type: 'pass' }), seat);
}

/** The first open door that leads to no elite. */
export const safestDoor = (run: Run) => openDoors(run).find((door) => run.route[door]!.kind !== 'elite');

/** The run at its next battle, or at its end. */
export function skipToBattle<Data extends Run>(run: Data): Data {
  const chosen = [...run.members.keys()].reduce<Data>(finishChoosing, run);
  const stop = safestDoor(chosen);
  return stop === undefined ? chosen : skipToBattle(advance(chosen, { type: 'enter', stop }));
}
