import { freshSeat } from '../game/battle.ts';
import { LATEST_EDITION } from '../game/editions.ts';
import type { Level, Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import type { Driver, ModeName, Options, Plan } from './mode.ts';

// What the modes share in which one person, or two partners, face the enemy.

export const PARTNERS = ['none', 'wingman', 'person'] as const;
export type Partner = (typeof PARTNERS)[number];

export interface PartnerChoice {
  partner: Partner;
}

export const WINGMAN_SKILL = 'regular';

/** A person with full lives, and their partner if they have one. */
export function defenceSetup(level: Level, { difficulty, partner, seed }: Options<PartnerChoice>, stars = 0): Setup {
  const first = freshSeat(level, difficulty, { stars });
  const seats = partner === 'none' ? [first] : [first, { ...first, colour: 1, wingman: partner === 'wingman' }];
  return { edition: LATEST_EDITION, level, seed, overrides: {}, difficulty, stage: 0, seats };
}

export function defencePlan(mode: ModeName, setup: Setup): Plan {
  return { mode, setup, drivers: setup.seats.map(({ wingman }): Driver => (wingman ? WINGMAN_SKILL : 'person')) };
}

export function partnerIn({ seats: [, second] }: Setup): Partner {
  if (!second) return 'none';
  return second.wingman ? 'wingman' : 'person';
}

/** Two people's records are kept apart from one's. A wingman scores nothing for anyone, so it makes no pair. */
export const partyOf = (partner: Partner) => (partner === 'person' ? 'pair' : 'solo');

/** What the people scored in this battle, without the points that they carried in. */
export const pointsEarned = ({ seats, setup }: State) =>
  setup.seats.reduce((sum, { wingman, score }, seat) => sum + (wingman ? 0 : seats[seat]!.score - score), 0);
