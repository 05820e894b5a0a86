import { randomUUID } from 'node:crypto';
import { MAX_SEATS } from '../../game/setup.ts';
import { SEAT_HOLD_MS, type Dismissal, type JoinRequest } from '../../protocol/handshake.ts';
import { LIMITS } from '../limits.ts';
import { createInputQueue } from './input-queue.ts';
import { createMember, setProfile, setTeam, type Connection, type Member } from './members.ts';
import type { Room } from './room-state.ts';
import { updateSeats } from './seating.ts';
import { sendSnapshot, sendSnapshots } from './updates.ts';

// People join, drop out, leave and return. A key stands for a person, so a new socket takes over from a half-dead one.

/** Keeps a place for whoever asks, or says why not. `mayGuess` is false for an address that has tried too many codes. */
export function admit(room: Room, request: JoinRequest, mayGuess: boolean): { token: string } | Dismissal {
  const known = room.people.get(request.key);
  if (!known && !mayGuess) return 'tooManyTries';
  if (known?.removed) return 'removed';
  if (!known && room.locked) return 'roomLocked';

  const isIn = known && room.members.includes(known);
  if (!isIn && room.members.length >= MAX_SEATS) return 'roomFull';
  const member = known ?? addPerson(room, request);
  if (!isIn) {
    setProfile(member, request.profile, room.members);
    setTeam(member, member.team, room.members);
    room.members.push(member);
    room.owner ??= member;
  }
  member.awaySince = performance.now();
  member.token = randomUUID();
  return { token: member.token };
}

function addPerson(room: Room, request: JoinRequest): Member {
  const { people, members } = room;
  if (people.size >= LIMITS.knownPeople) {
    const gone = [...people].filter(([, person]) => !members.includes(person));
    const [forgotten] = gone.find(([, { removed }]) => !removed) ?? gone[0]!;
    people.delete(forgotten);
  }
  const member = createMember(++room.arrivals, request, members);
  people.set(request.key, member);
  return member;
}

export const holderOf = ({ members }: Room, token: string) => members.find((member) => member.token === token);

export function connect(room: Room, member: Member, connection: Connection): void {
  member.connection?.close('replaced');
  Object.assign(member, { connection, token: null, ping: null, entered: true });
  room.entered = true;
  onMembersChanged(room);
  sendSnapshot(room, member);
}

/** The seat is held, and its tank stands still. */
export function disconnect(room: Room, member: Member): void {
  member.connection = null;
  member.awaySince = performance.now();
  room.lobbyChanged = true;
  for (const driver of room.battle?.drivers ?? []) if (driver.member === member) driver.queue = createInputQueue();
}

/** The room passes to whoever has been in it longest, and is there to run it. */
export function leave(room: Room, member: Member, dismissal?: Dismissal): void {
  member.connection?.close(dismissal);
  Object.assign(member, { connection: null, token: null, entered: false });
  room.members = room.members.filter((other) => other !== member);
  if (room.owner === member) room.owner = room.members.find(({ connection }) => connection) ?? room.members[0];
  onMembersChanged(room);
}

/** Each arrival or departure moves one person into a seat, or one out and another in. */
function onMembersChanged(room: Room): void {
  room.lobbyChanged = true;
  room.jobs.add(() => {
    if (room.battle && updateSeats(room.battle, room.members)) sendSnapshots(room);
  });
}

export function releaseHeldSeats(room: Room, now: number): void {
  for (const member of room.members) {
    if (member.connection) continue;
    const isInviting = member === room.owner && member.entered && room.battlesStarted === 0;
    if (now - member.awaySince > (isInviting ? LIMITS.invitingMs : SEAT_HOLD_MS)) leave(room, member);
  }
}
