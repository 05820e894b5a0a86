import { bargainsAt } from '../../../src/modes/expedition/bargains.ts';
import { waresOf } from '../../../src/modes/expedition/shop.ts';
import { needsRoom, slotted } from '../../../src/modes/expedition/slots.ts';
import { advance, afterChoice, type Choice } from '../../../src/modes/runs/advance.ts';
import { hasMap, isBusy, openDoors, stopOf, type Run } from '../../../src/modes/runs/run.ts';

/** Makes a run's decisions for a bot. */
export interface Chooser {
  choice(run: Run, seat: number): Choice;
  door(run: Run): number;
}

/** The cards, wares and bargains that the seat can have now, each with every sale that would make room for it. */
export function choicesOpen(run: Run, seat: number): Choice[] {
  const { offer, visit } = run.members[seat]!;
  const salesFor = (card) => (card && hasMap(run) && needsRoom(run, seat, card) ? slotted(run, seat) : [undefined]);
  const choices: Choice[] = [
    ...offer.flatMap((card) => salesFor(card).map((sell) => ({ type: 'take', card, sell }))),
    ...waresOf(run, seat).flatMap(({ card }, ware) => salesFor(card).map((sell) => ({ type: 'buy', ware, sell }))),
    ...(visit ? bargainsAt(stopOf(run)) : []).map((_, option) => ({ type: 'bargain', option })),
  ];
  return choices.filter((choice) => afterChoice(run, seat, choice) !== run);
}

/** The run at its next battle, or at its end. */
export function toNextBattle(run: Run, chooser: Chooser): Run {
  const seat = run.members.findIndex(isBusy);
  if (seat < 0 && openDoors(run).length === 0) return run;
  const after =
    seat < 0
      ? advance(run, { type: 'enter', stop: chooser.door(run) })
      : afterChoice(run, seat, chooser.choice(run, seat));
  if (after === run) throw new Error('The chooser chose what is not allowed.');
  return toNextBattle(after, chooser);
}
