/** Physical key codes by command. A number is the player whose tank it drives; a lone player has both sets. */
export const DEFAULT_KEYS = {
  up1: ['KeyW'],
  right1: ['KeyD'],
  down1: ['KeyS'],
  left1: ['KeyA'],
  fire1: ['Space', 'KeyJ'],
  up2: ['ArrowUp'],
  right2: ['ArrowRight'],
  down2: ['ArrowDown'],
  left2: ['ArrowLeft'],
  fire2: ['Enter', 'Numpad0'],
  pause: ['Escape', 'KeyP'],
  mute: ['KeyM'],
};

export type Command = keyof typeof DEFAULT_KEYS;
export type Keys = Record<Command, string[]>;

export const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];

/** `changed` holds only the bindings that the player has changed. */
export const keysWith = (changed: Partial<Keys>): Keys => ({ ...DEFAULT_KEYS, ...changed });

export const commandOf = (keys: Keys, code: string) => COMMANDS.find((command) => keys[command].includes(code));

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Escape: 'Esc',
};

export const keyLabel = (code: string) => SYMBOLS[code] ?? code.replace(/^Key|^Digit/, '').replace('Numpad', 'Num ');
