import { pick } from '../../../src/game/random.ts';
import { openDoors, stopOf } from '../../../src/modes/runs/run.ts';
import { choicesOpen, type Chooser } from './chooser.ts';

const thingOf = ({ card, ware, option }) => card ?? ware ?? option;

/**
 * Takes any door, card, ware or bargain that is open to it, and sells any upgrade when it needs room. Passing is one
 * more choice at a shop, at an event, and where a card needs a sale. It never rerolls.
 */
export function randomChooser(seed: number): Chooser {
  const stream = { random: seed };
  return {
    door: (run) => pick(stream, openDoors(run)),
    choice(run, seat) {
      const open = choicesOpen(run, seat);
      const things = [...new Set(open.map(thingOf))].map((thing) => open.filter((choice) => thingOf(choice) === thing));
      const isFree = run.members[seat]!.offer.length > 0 || stopOf(run).kind === 'repair';
      const mayPass = !isFree || open.length === 0 || open.some(({ sell }) => sell);
      return pick(stream, pick(stream, [...things, ...(mayPass ? [[{ type: 'pass' }]] : [])]));
    },
  };
}
