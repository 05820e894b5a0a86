import { randomInt } from 'node:crypto';
import { handOver } from '../../game/handover.ts';
import { Refusal } from '../../levels/refusal.ts';
import { readLevelText } from '../../levels/text.ts';
import { fieldProblem, fieldText, type Choices } from '../../protocol/lobby.ts';
import { startTime, takeFirstCards } from './cards.ts';
import type { HostedBattle } from './hosted-battle.ts';
import type { Member } from './members.ts';
import { ROOM_MODES, type RoomOptions } from './room-modes.ts';
import { hostBattle, seatOf } from './seating.ts';
import { isBetweenBattles, lineupOf, type Room } from './room-state.ts';
import { sendSnapshots } from './updates.ts';

// What a room plays next: the owner's choices, and the run that earlier battles have led to.

/** False if the field is not one that a match can be fought on. */
export function choose(room: Room, changes: Partial<Choices>): boolean {
  const before = room.choices;
  const field = changes.field === undefined ? before.field : cleanField(changes.field);
  if (!field) return false;
  room.choices = { ...before, ...changes, field };
  if (room.choices.mode !== before.mode) room.startsAt = null;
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

const optionsFor = ({ choices }: Room, people: Member[], botNames: readonly string[]): RoomOptions => ({
  ...choices,
  people: people.map(({ profile, team }) => ({ ...profile, team })),
  botNames,
  seed: randomInt(2 ** 32),
});

export async function startNextBattle(room: Room, botNames: readonly string[]): Promise<void> {
  takeFirstCards(room);
  const { mode } = room.choices;
  const { start, botSkill } = ROOM_MODES[mode];
  const people = lineupOf(room);
  const run = room.runs.get(mode) ?? { plan: await start(optionsFor(room, people, botNames)), carried: new WeakMap() };
  room.battle = hostBattle(
    { ...run, number: ++room.battlesStarted, mode, skill: botSkill(room.choices), botNames },
    people,
  );
  room.startsAt = null;
  sendSnapshots(room);
}

/** Keeps an Expedition's countdown, and starts its battle when that is due. */
export function countDown(room: Room, now: number): void {
  if (!isBetweenBattles(room)) return;
  const startsAt = startTime(room, now);
  if (startsAt !== room.startsAt) Object.assign(room, { startsAt, lobbyChanged: true });
  // A job may wait for some ticks, and the room may change meanwhile.
  const isDue = () => isBetweenBattles(room) && room.startsAt !== null && room.startsAt <= now;
  if (isDue()) room.jobs.add(async () => void (isDue() && (await startNextBattle(room, []))));
}

/** Goes on from a battle that is over. Whoever played in it, even if they left early, carries their own seat on. */
export async function advanceRun(room: Room, battle: HostedBattle): Promise<void> {
  const { mode, state, carried } = battle;
  const { next, carry, choicesAfter } = ROOM_MODES[mode];
  const options = optionsFor(room, lineupOf(room), battle.botNames);
  const plan = await next?.(state, battle.plan, options);
  room.choices = { ...room.choices, ...choicesAfter?.(state) };
  if (!plan) return void room.runs.delete(mode);

  for (const member of room.people.values()) {
    const saved = battle.savedSeats.get(member);
    const seat = saved?.seat ?? seatOf(battle, member);
    if (seat === null) continue;
    const hadStayed = saved ? handOver(state, seat, saved.setup, saved.progress) : state;
    carried.set(member, carry!(hadStayed, battle.plan, seat, carried.get(member)));
  }
  room.runs.set(mode, { plan, carried });
}
