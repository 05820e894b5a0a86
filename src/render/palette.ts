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
  { ground: '#3b5140', detail: '#7b9c66', tuft: GRASS, brick: '#bd7d50', water: '#2176c0', leaves: '#4aa846' },
  { ground: '#31504e', detail: '#69a08e', tuft: GRASS, brick: '#b67f5c', water: '#1787b5', leaves: '#3aa868' },
  {
    ground: '#66523a',
    detail: '#b5965e',
    tuft: 'm-3 0q2-2 4 0t3 0',
    brick: '#dba262',
    water: '#178e9e',
    leaves: '#86a33a',
  },
  {
    ground: '#42576f',
    detail: '#9fb8d0',
    tuft: 'm-1 0h2m-1-1v2',
    brick: '#b07860',
    water: '#1b64c0',
    leaves: '#58a897',
  },
  {
    ground: '#363a54',
    detail: '#6d74a3',
    tuft: 'h3m0 1h-3m0 1h3',
    brick: '#a56b55',
    water: '#2c5fd0',
    leaves: '#368d62',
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
