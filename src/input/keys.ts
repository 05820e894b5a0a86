import { signal } from '@preact/signals-core';

/** Physical key codes by command. A number is the player whose tank it drives; a lone player has both sets. */
export const DEFAULT_KEYS = {
  up1: ['KeyW'],
  right1: ['KeyD'],
  down1: ['KeyS'],
  left1: ['KeyA'],
  fire1: ['Space', 'KeyJ'],
  dash1: ['ShiftLeft', 'KeyK'],
  up2: ['ArrowUp'],
  right2: ['ArrowRight'],
  down2: ['ArrowDown'],
  left2: ['ArrowLeft'],
  fire2: ['Enter', 'Numpad0'],
  dash2: ['ShiftRight', 'NumpadDecimal'],
  pause: ['Escape', 'KeyP'],
  mute: ['KeyM'],
};

export type Command = keyof typeof DEFAULT_KEYS;
export type Keys = Record<Command, string[]>;

export const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];

/** More than there are bindings, so that one is always free. */
const SPARE_KEYS = [...'EQLFRCXZVGHUIOTYBN']
  .map((letter) => `Key${letter}`)
  .concat([...'1234567890'].map((digit) => `Digit${digit}`));

/** `changed` holds only the bindings that the player has changed. A default that they had already taken gives way to a spare key. */
export function keysWith(changed: Partial<Keys>): Keys {
  const taken = Object.values(changed).flat();
  const spare = SPARE_KEYS.filter((code) => !taken.includes(code));
  const defaultsOf = (command: Command) =>
    DEFAULT_KEYS[command].map((code) => (taken.includes(code) ? spare.shift()! : code));
  return Object.fromEntries(COMMANDS.map((command) => [command, changed[command] ?? defaultsOf(command)])) as Keys;
}

export const commandOf = (keys: Keys, code: string) => COMMANDS.find((command) => keys[command].includes(code));

/** What a US keyboard prints, where the code does not say it briefly. */
const US_LABELS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backspace: '⌫',
  CapsLock: 'Caps',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  NumpadEnter: 'Num ↵',
};

/** What this keyboard prints, by code, as far as is known. */
const printed = signal<Record<string, string>>({});

/** Notes that this key types this character. Digits keep their number, which every layout prints on them. */
export function learnKey(code: string, character: string): void {
  if (!/^\S$/u.test(character) || /^(Digit|Numpad)/.test(code)) return;
  const label = character === 'ß' ? character : character.toUpperCase();
  if (printed.peek()[code] !== label) printed.value = { ...printed.peek(), [code]: label };
}

/** The label on the player's own keyboard. A component that shows it follows what is learnt later. */
export const keyLabel = (code: string) =>
  printed.value[code] ??
  US_LABELS[code] ??
  code
    .replace(/^Key|^Digit/, '')
    .replace('Numpad', 'Num ')
    .replace(/(.+)(L|R)(eft|ight)$/, '$2 $1');
