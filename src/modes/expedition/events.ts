// The bargains that a run meets. Saved routes name them, so a released one never changes.
import type { Tag } from '../../game/upgrades/schema.ts';
import type { CurseName, OmenName } from './changes.ts';

/** What a hand of cards is dealt from. `level` is the upgrades held, and a tag those that have it. */
export type Hand = 'any' | 'level' | 'rare' | 'relic' | Tag;

/** What a bargain gives, and with a minus sign what it takes. */
export interface Terms {
  scrap?: number;
  /** A percentage of the scrap held. */
  scrapShare?: number;
  lives?: number;
  /** Hits of the base. */
  base?: number;
  rerolls?: number;
  slots?: number;
  /** Of upgrades held, at random. Those taken come off the highest. */
  levels?: number;
  /** The upgrade that has been held longest, or the newest relic. */
  loses?: 'oldest' | 'relic';
  hand?: Hand;
  curse?: CurseName;
  /** Lifts the latest curse. */
  pardon?: true;
  omen?: OmenName;
}

export interface Bargain extends Terms {
  /** On the toss of a coin, one of these as well. */
  toss?: { won: Terms; lost: Terms };
}

/** As much as any base can lack. */
export const WHOLE_BASE = 9;

export const REPAIR: readonly Bargain[] = [{ base: WHOLE_BASE }, { lives: 1 }, { levels: 1 }];

/** Walking away is always a third choice. */
export const EVENTS = {
  collector: [
    { base: -2, hand: 'rare' },
    { base: -1, scrap: 35 },
  ],
  vending: [{ scrap: -15, hand: 'any' }, { toss: { won: { hand: 'rare' }, lost: { base: -1 } } }],
  dud: [{ toss: { won: { hand: 'relic' }, lost: { lives: -1 } } }, { scrap: 15 }],
  recruiter: [
    { scrap: -30, lives: 1 },
    { lives: -1, scrap: 70 },
  ],
  shortcut: [
    { omen: 'fog', scrap: 40 },
    { scrap: -10, omen: 'lull' },
  ],
  parade: [{ omen: 'ambush', levels: 2 }, { rerolls: 2 }],
  museum: [
    { loses: 'oldest', hand: 'relic' },
    { scrap: -20, hand: 'level' },
  ],
  banker: [
    { scrapShare: 60, curse: 'inflation' },
    { scrap: 80, curse: 'raids' },
  ],
  welder: [
    { base: -3, slots: 1 },
    { scrap: -20, omen: 'plated' },
  ],
  goats: [
    { base: -1, lives: 1 },
    { scrap: -10, base: 2 },
  ],
  lightning: [{ base: -1, hand: 'storm' }, { toss: { won: { levels: 2 }, lost: { levels: -1 } } }],
  barbecue: [
    { scrap: -15, hand: 'fire' },
    { scrap: -15, hand: 'frost' },
  ],
  inspector: [
    { scrapShare: -50, pardon: true },
    { levels: -1, base: WHOLE_BASE, scrap: 30 },
  ],
  radio: [{ omen: 'veterans', hand: 'rare' }, { omen: 'lull' }],
  well: [
    { scrap: -25, toss: { won: { scrap: 75 }, lost: {} } },
    { scrapShare: -100, levels: 2 },
  ],
  crate: [{ curse: 'haste', hand: 'relic' }, { scrap: 20 }],
  pawnshop: [
    { loses: 'relic', scrap: 110 },
    { scrap: -80, hand: 'relic' },
  ],
  school: [
    { lives: -1, levels: 3 },
    { scrap: -15, hand: 'ram' },
  ],
} satisfies Record<string, readonly [Bargain, Bargain]>;

export type EventName = keyof typeof EVENTS;
export const EVENT_NAMES = Object.keys(EVENTS) as EventName[];
