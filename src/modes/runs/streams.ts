// Every run is dealt from these streams, so a released purpose and place must give the same one for ever.
import { randomBelow, type RandomStream } from '../../game/random.ts';

const PURPOSES = ['course', 'map', 'enemies', 'battle', 'offer', 'route', 'shop', 'event'] as const;

/**
 * A random stream of its own for each purpose and place, such as a battle and a seat. So no way of playing changes the
 * maps or the cards, and no reroll changes a battle.
 */
export function streamFor(seed: number, purpose: (typeof PURPOSES)[number], ...place: number[]): RandomStream {
  const stir = (random: number, part: number) =>
    randomBelow({ random: random ^ Math.imul(part + 1, 0x9e3779b1) }, 2 ** 30);
  return { random: [PURPOSES.indexOf(purpose), ...place].reduce(stir, seed) };
}
