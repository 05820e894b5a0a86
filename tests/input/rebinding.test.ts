import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS, DEFAULT_KEYS, keysWith } from '../../src/input/keys.ts';
import { rebind } from '../../src/input/rebinding.ts';

const allCodes = (keys) => Object.values(keys).flat();

test('taking a key that is in use swaps the two', () => {
  expect(rebind({}, 'up1', 0, 'KeyJ')).toEqual({ up1: ['KeyJ'], fire1: ['Space', 'KeyW'] });
});

test('a binding that is back at its default is no longer stored', () => {
  expect(rebind({ mute: ['KeyN'] }, 'mute', 0, 'KeyM')).toEqual({});
});

test('after any rebinding, no key does two things and no command has lost a key', () => {
  const change = fc.tuple(
    fc.constantFrom(...COMMANDS),
    fc.nat(1),
    fc.constantFrom(...allCodes(DEFAULT_KEYS), 'KeyZ', 'KeyX'),
  );
  const property = fc.property(fc.array(change), (changes) => {
    const changed = changes.reduce(
      (keys, [command, slot, code]) => rebind(keys, command, slot % DEFAULT_KEYS[command].length, code),
      {},
    );
    expect(new Set(allCodes(keysWith(changed))).size).toBe(allCodes(DEFAULT_KEYS).length);
  });
  fc.assert(property, { seed: 1 });
});

test('keys that were chosen before there was a dash keep their jobs, and the dash takes spare ones', () => {
  const keys = keysWith({ fire1: ['ShiftLeft', 'KeyK'], up2: ['KeyE'] });
  expect([keys.fire1, keys.dash1]).toEqual([
    ['ShiftLeft', 'KeyK'],
    ['KeyQ', 'KeyL'],
  ]);
  expect(new Set(allCodes(keys)).size).toBe(allCodes(DEFAULT_KEYS).length);
});
