import { expect, test } from 'vitest';
import { nameEntrants } from '../../src/modes/arena/names.ts';

function namesFor(wanted: string[], bots: number) {
  const people = wanted.map((name) => ({ name }));
  const named = nameEntrants(people, (person) => `Player ${person + 1}`, ['Rex', 'Bolt'], bots);
  return [...named.people.map(({ name }) => name), ...named.botNames];
}

test('a name that cannot be seen gives way to the default', () => {
  expect(namesFor(['\u3164', '\u200b \u2800', ' Ann '], 0)).toEqual(['Player 1', 'Player 2', 'Ann']);
});

test('no two in a match look alike, and a bot gives way to a person', () => {
  expect(namesFor(['rex', 'ＲＥＸ'], 2)).toEqual(['rex', 'ＲＥＸ 2', 'Bolt', 'Rex 3']);
});
