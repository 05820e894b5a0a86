import { expect, test } from 'vitest';
import { keyLabel, learnKey } from '../../src/input/keys.ts';

test('a key is called by what is printed on it', () => {
  const codes = ['BracketLeft', 'Semicolon', 'KeyW', 'Digit1', 'Numpad0', 'ShiftLeft', 'ArrowLeft', 'Space'];
  expect(codes.map(keyLabel)).toEqual(['[', ';', 'W', '1', 'Num 0', 'L Shift', '←', 'Space']);
});

test('on AZERTY the labels follow the layout, but not a dead key or an input method', () => {
  const typed = { KeyA: 'q', Semicolon: 'm', Digit1: '&', BracketLeft: 'Dead', KeyD: 'Process', Space: ' ' };
  for (const [code, character] of Object.entries(typed)) learnKey(code, character);
  expect(Object.keys(typed).map(keyLabel)).toEqual(['Q', 'M', '1', '[', 'D', 'Space']);
});
