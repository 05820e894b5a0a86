/** By a seat's `colour`: the player's red, the partner's blue, and six more for the Arena. */
export const SEAT_COLOURS = [
  '#f0482c',
  '#3d8bff',
  '#f7cf33',
  '#43c759',
  '#ff7ac2',
  '#2fd6e0',
  '#ff922b',
  '#e6e2da',
] as const;

export const INK = '#0b0f14';
export const WHITE = '#ffffff';
export const GOLD = '#ffc93c';
export const FROST = '#8fe6ff';
export const DANGER = '#ff4d5e';

export interface Scenery {
  ground: string;
  /** Tufts and pebbles, and the banks of rivers. */
  detail: string;
  /** What is scattered on the ground, as relative SVG path data. */
  tuft: string;
  brick: string;
  water: string;
  leaves: string;
}

const GRASS = 'l-.6-1m1.4 1v-1.6m.8 1.6l.6-1';

/** By chapter: meadow, river country, desert, frozen north, and the fortress at night. */
const SCENERIES: readonly Scenery[] = [
  { ground: '#26332b', detail: '#56734a', tuft: GRASS, brick: '#c4653a', water: '#2176c0', leaves: '#389344' },
  { ground: '#1d3434', detail: '#47786a', tuft: GRASS, brick: '#bd6b4a', water: '#1787b5', leaves: '#2c9463' },
  {
    ground: '#443525',
    detail: '#8f7345',
    tuft: 'm-3 0q2-2 4 0t3 0',
    brick: '#d08a4c',
    water: '#178e9e',
    leaves: '#748f35',
  },
  {
    ground: '#293849',
    detail: '#7791ab',
    tuft: 'm-1 0h2m-1-1v2',
    brick: '#b5604c',
    water: '#1d5ca8',
    leaves: '#4d9188',
  },
  {
    ground: '#1c1e2d',
    detail: '#4a4f73',
    tuft: 'h3m0 1h-3m0 1h3',
    brick: '#ab503f',
    water: '#2a50b0',
    leaves: '#2b7354',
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
