/** What a computer's tank can be doing, and whether that signals an attack to come. */
const SIGNALS = {
  drive: false,
  /** Halted before a shot. */
  aim: true,
  /** Halted before facing its `target`. */
  turn: false,
  /** Drawing a line to its `target`. */
  snipe: true,
  /** While its shell is in the air. */
  lob: true,
  fuse: true,

  // Only bosses do the rest, which `bosses/moves.ts` describes.
  enter: false,
  stalk: false,
  patrol: false,
  aimCharge: true,
  charge: false,
  aimSlide: true,
  slide: false,
  aimVolley: true,
  volley: false,
  salvo: true,
  bale: true,
  flood: true,
  quake: true,
  frost: true,
  barricade: true,
  dive: false,
  burrow: false,
  surface: true,
  summon: false,
  exposed: false,
  rage: false,
  dying: false,
};

export type Action = keyof typeof SIGNALS;
export const ACTIONS = Object.keys(SIGNALS) as Action[];

export const isAiming = ({ action }: { action: Action }) => SIGNALS[action];

export const needsTarget = (action: Action) =>
  ['turn', 'snipe', 'lob', 'aimCharge', 'charge', 'aimSlide', 'slide'].includes(action);

/** Under the ground, it is in nothing's way. */
export const isBuried = ({ action }: { action: Action }) => action === 'burrow' || action === 'surface';
