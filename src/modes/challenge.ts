import { RULE_SETS } from '../game/rule-sets.ts';
import type { SeatSetup, Setup } from '../game/setup.ts';
import { NO_RECORDS, type Mode, type Plan } from './mode.ts';

/**
 * A recorded battle to fight for oneself: its level, seed and first seat, with bots in any others.
 * A stage played this way is no part of the campaign.
 */
export function challengePlan(setup: Setup, name: string): Plan {
  const { freeForAll } = RULE_SETS[setup.level.ruleSet];
  const takeOver = (seat: SeatSetup, number: number): SeatSetup =>
    number === 0
      ? { ...seat, name: freeForAll ? name : '', wingman: false, lives: Math.max(seat.lives, 1) }
      : { ...seat, wingman: !freeForAll };
  return {
    mode: 'challenge',
    setup: { ...setup, seats: setup.seats.map(takeOver) },
    drivers: setup.seats.map((_, number) => (number === 0 ? 'person' : 'regular')),
  };
}

/** Every attempt has the sender's edition and luck. */
export const challenge: Mode<object, null> = { ...NO_RECORDS, choices: {}, restart: async (plan) => plan };
