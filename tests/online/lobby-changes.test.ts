import { expect, test } from 'vitest';
import { lobbyChanges, nameInPlaceOf } from '../../src/online/lobby-changes.ts';

/** Each letter is a player, small while away. The first is the owner, and B is you. */
function lobbyOf(letters: string): any {
  const players = [...letters].map((letter) => {
    const name = letter.toUpperCase();
    return { id: name, name, connected: letter === name };
  });
  return { you: 'B', owner: players[0].id, players };
}

test.each([
  ['AB', 'ABC', ['C joined']],
  ['ABC', 'ABc', ['C dropped']],
  ['ABc', 'ABC', ['C returned']],
  ['aCB', 'CB', ['A left', 'C owner']],
  ['AB', 'B', ['A left', 'B youOwn']],
  ['Ab', 'AB', []],
])('from %s to %s: %j', (before, after, told) => {
  expect(lobbyChanges(lobbyOf(before), lobbyOf(after)).map(({ name, kind }) => `${name} ${kind}`)).toEqual(told);
});

test('a player who wanted another’s name learns what they are called', () => {
  expect(['a', 'B', ''].map((wanted) => nameInPlaceOf(wanted, lobbyOf('AB')))).toEqual(['B', undefined, undefined]);
});
