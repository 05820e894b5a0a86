// Plays three-way Arena matches between equal bots, one in each hull, and checks that no hull is the one to pick.
import type { Skill } from '../../src/bot/skill.ts';
import { ARENA_HULLS } from '../../src/game/kinds.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { battleOn, watch } from '../bot/watch.ts';

const LEAST_PERCENT = 25;
const MOST_PERCENT = 42;
const SKILL: Skill = 'veteran';
/** Of every seating on every field. 480 matches leave a share uncertain by about 2 points. */
const ROUNDS = 20;

const rotations = ARENA_HULLS.map((_, first) => [...ARENA_HULLS.slice(first), ...ARENA_HULLS.slice(0, first)]);
const seatings = [...rotations, ...rotations.map((hulls) => [...hulls].reverse())];
const noWins = () => Object.fromEntries(ARENA_HULLS.map((hull) => [hull, 0]));

const fields = await loadArenaFields();
const percentages: Record<string, Record<string, number>> = {};
const overall = noWins();
let seed = 0;
for (const field of fields) {
  const shares = (percentages[field.name] = noWins());
  for (const hulls of Array<typeof seatings>(ROUNDS).fill(seatings).flat()) {
    const seats = hulls.map((hull) => ({ hull }));
    const state = battleOn(field, ++seed, seats);
    watch(state, Array(seats.length).fill(SKILL), Infinity);
    const { winners } = state.outcome!;
    const share = 100 / (winners.length * ROUNDS * seatings.length);
    for (const seat of winners) {
      shares[hulls[seat]!]! += share;
      overall[hulls[seat]!]! += share / fields.length;
    }
  }
}

const rounded = (shares: Record<string, number>) =>
  Object.fromEntries(ARENA_HULLS.map((hull) => [hull, Number(shares[hull]!.toFixed(1))]));
const rows = Object.entries({ ...percentages, 'All fields': overall });
console.log(`Percent of ${seed} matches won, between ${SKILL} bots`);
console.table(Object.fromEntries(rows.map(([name, shares]) => [name, rounded(shares)])));

const isMet = Object.values(overall).every((share) => share >= LEAST_PERCENT && share <= MOST_PERCENT);
console.log(`Each hull wins ${LEAST_PERCENT} to ${MOST_PERCENT}% over all fields: ${isMet ? 'met' : 'MISSED'}`);
if (!isMet) process.exitCode = 1;
