import { expect, test } from 'vitest';
import { fileNameOf } from '../../src/ui/sharing/shareable.ts';

test.each([
  ['Two Rivers', 'tank-battle-Two-Rivers.txt'],
  ['晨光（副本）', 'tank-battle-晨光-副本.txt'],
  ['../a:b?', 'tank-battle-a-b.txt'],
  ['', 'tank-battle.txt'],
])('the file for “%s”', (name, file) => {
  expect(fileNameOf(name, '.txt')).toBe(file);
});
