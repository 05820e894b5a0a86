import { randomInt } from 'node:crypto';
import { handOver } from '../../game/handover.ts';
import { Refusal } from '../../levels/refusal.ts';
import { readLevelText } from '../../levels/text.ts';
import { fieldProblem, fieldText, type Choices } from '../../protocol/lobby.ts';
import type { HostedBattle } from './hosted-battle.ts';
import type { Member } from './members.ts';
import { ROOM_MODES, type RoomOptions } from './room-modes.ts';
import { hostBattle, seatOf } from './seating.ts';
import type { Room } from './room-state.ts';

// What a room plays next: the owner's choices, and the run that earlier battles have led to.

/** False if the field is not one that a match can be fought on. */
export function choose(room: Room, changes: Partial<Choices>): boolean {
  const before = room.choices;
  const field = changes.field === undefined ? before.field : cleanField(changes.field);
  if (!field) return false;
  room.choices = { ...before, ...changes, field };
  for (const mode of room.runs.keys()) {
    if (ROOM_MODES[mode].choices.some((choice) => room.choices[choice] !== before[choice])) room.runs.delete(mode);
  }
  return true;
}

function cleanField(text: string): string | null {
  try {
    const level = readLevelText(text);
    return fieldProblem(level) ? null : fieldText(level);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Those who will have a seat. */
export const lineupOf = ({ members, choices }: Room) =>
  members.filter(({ entered }) => entered).slice(0, ROOM_MODES[choices.mode].seats);

const optionsFor = ({ choices }: Room, people: Member[], botNames: readonly string[]): RoomOptions => ({
  ...choices,
  people: people.map(({ profile, team }) => ({ ...profile, team })),
  botNames,
  seed: randomInt(2 ** 32),
});

export async function hostNextBattle(room: Room, botNames: readonly string[]): Promise<HostedBattle> {
  const { mode } = room.choices;
  const { start, botSkill } = ROOM_MODES[mode];
  const people = lineupOf(room);
  const run = room.runs.get(mode) ?? { plan: await start(optionsFor(room, people, botNames)), carried: new WeakMap() };
  return hostBattle({ ...run, number: ++room.battlesStarted, mode, skill: botSkill(room.choices), botNames }, people);
}

/** Goes on from a battle that is over. Whoever played in it, even if they left early, carries their own seat on. */
export async function advanceRun(room: Room, battle: HostedBattle): Promise<void> {
  const { mode, state, carried } = battle;
  const { next, choicesAfter } = ROOM_MODES[mode];
  const options = optionsFor(room, lineupOf(room), battle.botNames);
  const plan = await next?.(state, battle.plan, options);
  room.choices = { ...room.choices, ...choicesAfter?.(state) };
  if (!plan) return void room.runs.delete(mode);

  for (const member of room.people.values()) {
    const seat = seatOf(battle, member);
    const saved = battle.savedSeats.get(member);
    if (seat !== null) carried.set(member, plan.setup.seats[seat]!);
    else if (saved) {
      const hadStayed = handOver(state, saved.seat, saved.setup, saved.progress);
      carried.set(member, (await next!(hadStayed, battle.plan, options))!.setup.seats[saved.seat]!);
    }
  }
  room.runs.set(mode, { plan, carried });
}
