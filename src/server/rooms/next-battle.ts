import { randomInt } from 'node:crypto';
import { handOver } from '../../game/handover.ts';
import { Refusal } from '../../levels/refusal.ts';
import { readLevelText } from '../../levels/text.ts';
import { fieldProblem, fieldText, type Choices } from '../../protocol/lobby.ts';
import type { HostedBattle } from './hosted-battle.ts';
import type { Member } from './members.ts';
import { ROOM_MODES, type RoomOptions } from './room-modes.ts';
import { hostBattle, seatOf } from './seating.ts';
import { isBetweenBattles, lineupOf, type Room } from './room-state.ts';
import { doorTime, enterDoor, isBetweenStops } from './stops.ts';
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
  const { mode } = room.choices;
  const { start, botSkill } = ROOM_MODES[mode];
  const people = lineupOf(room);
  const { plan, carried } = room.runs.get(mode) ?? {
    plan: await start(optionsFor(room, people, botNames)),
    carried: new WeakMap(),
  };
  room.battle = hostBattle(
    { plan, carried, number: ++room.battlesStarted, mode, skill: botSkill(room.choices), botNames },
    people,
  );
  room.startsAt = null;
  sendSnapshots(room);
}

/** Keeps an Expedition's countdown, and goes through its door when that is due. */
export function countDown(room: Room, now: number): void {
  if (!isBetweenBattles(room)) return;
  const startsAt = doorTime(room, now);
  if (startsAt !== room.startsAt) Object.assign(room, { startsAt, lobbyChanged: true });
  // A job may wait for some ticks, and the room may change meanwhile.
  const isDue = () => isBetweenStops(room) && room.startsAt !== null && room.startsAt <= now;
  if (isDue()) room.jobs.add(async () => void (isDue() && (await goThroughDoor(room))));
}

export async function goThroughDoor(room: Room): Promise<void> {
  enterDoor(room);
  if (!isBetweenStops(room)) await startNextBattle(room, []);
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
  room.runs.set(mode, { ...room.runs.get(mode), plan, carried });
}
