/** By a seat's `colour`: the player's red, the partner's blue, and six more for the Arena. */
export const SEAT_COLOURS = [
  '#f53b24',
  '#3d8bff',
  '#f7cf33',
  '#43c759',
  '#ff7ac2',
  '#2fd6e0',
  '#ff922b',
  '#e6e2da',
] as const;

export const INK = '#251a4a';
export const WHITE = '#ffffff';
export const GOLD = '#ffc93c';
export const FROST = '#8fe6ff';
export const DANGER = '#ff4d5e';

/** A scenery's colours. Its drawings are in `art/sceneries`. */
export interface Scenery {
  name: 'meadow' | 'river' | 'desert' | 'north' | 'fortress';
  ground: string;
  /** Tufts and ripples on the ground. */
  detail: string;
  /** Scorch marks and wrecks. */
  soot: string;
  brick: string;
  steel: string;
  water: string;
  bank: string;
  leaves: string;
}

/** By chapter. */
const SCENERIES: readonly Scenery[] = [
  {
    name: 'meadow',
    ground: '#8bce58',
    detail: '#74ba4a',
    soot: '#4b7040',
    brick: '#ec9f62',
    steel: '#c3c8dc',
    water: '#38a8ee',
    bank: '#ecdc9c',
    leaves: '#2f9e4c',
  },
  {
    name: 'river',
    ground: '#8fdaae',
    detail: '#6cc39a',
    soot: '#43776f',
    brick: '#e8b05c',
    steel: '#b4bdd2',
    water: '#2a9fdc',
    bank: '#e4e6b4',
    leaves: '#23946a',
  },
  {
    name: 'desert',
    ground: '#f5dc9c',
    detail: '#e3c07c',
    soot: '#9a7358',
    brick: '#d98c5c',
    steel: '#b3b4cc',
    water: '#22b8cc',
    bank: '#b9d070',
    leaves: '#4a9e3c',
  },
  {
    name: 'north',
    ground: '#dbe7f7',
    detail: '#bccdea',
    soot: '#7079a3',
    brick: '#cf9560',
    steel: '#9ea9c8',
    water: '#3585e0',
    bank: '#ffffff',
    leaves: '#23866f',
  },
  {
    name: 'fortress',
    ground: '#7568b8',
    detail: '#8a7ec8',
    soot: '#3d3273',
    brick: '#eeb99a',
    steel: '#bcc0de',
    water: '#35a0e8',
    bank: '#aaa2d6',
    leaves: '#27906f',
  },
];

export const sceneryOf = (chapter: number) => SCENERIES[chapter] ?? SCENERIES[0]!;

/** Mixes a `#rrggbb` colour towards white (up to 1) or black (down to -1). */
export function tone(colour: string, amount: number): string {
  return colour.replace(/\w\w/g, (digits) => {
    const channel = parseInt(digits, 16);
    return Math.round(channel + (amount > 0 ? 255 - channel : channel) * amount)
      .toString(16)
      .padStart(2, '0');
  });
}
