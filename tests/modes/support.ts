import { createBattle } from '../../src/game/battle.ts';

export const options = (changes = {}) => ({ difficulty: 'normal', partner: 'none', seed: 7, ...changes });

/** A plan's battle as it might end, with these figures for its seats. */
export function decided(plan, result: 'won' | 'lost', seats: object[] = [], tick = 600) {
  const state = createBattle(plan.setup);
  seats.forEach((figures, seat) => Object.assign(state.seats[seat], figures));
  state.outcome = { result, cause: result === 'won' ? 'cleared' : 'lives', tick, winners: [] };
  return state;
}
