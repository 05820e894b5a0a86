import { commandOf, COMMANDS, DEFAULT_KEYS, keysWith, type Command, type Keys } from './keys.ts';

/**
 * Binds `code` in place of one of a command's keys, and returns all the bindings that now differ from the defaults.
 * A command that had the key gets the replaced one in exchange, so no key does two things and no command loses its key.
 */
export function rebind(changed: Partial<Keys>, command: Command, slot: number, code: string): Partial<Keys> {
  const keys = structuredClone(keysWith(changed));
  const rival = commandOf(keys, code);
  if (rival) keys[rival][keys[rival].indexOf(code)] = keys[command][slot]!;
  keys[command][slot] = code;

  const differing = COMMANDS.filter((each) => keys[each].join() !== DEFAULT_KEYS[each].join());
  return Object.fromEntries(differing.map((each) => [each, keys[each]]));
}
