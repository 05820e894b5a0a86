import { MAX_SEATS } from '../../game/setup.ts';
import { SEAT_HOLD_MS, type Dismissal, type Knock } from '../../protocol/handshake.ts';
import { createInputQueue } from './input-queue.ts';
import { LIMITS } from './limits.ts';
import { addMember, removeMember, type Link, type Member } from './party.ts';
import { battleUnderWay, sendEntries, sendEntry, sendLobby, type Room } from './room.ts';
import { seatOf, takeSeat, vacateSeat } from './seating.ts';

// Players come, drop out, return and leave. A key stands for a player, so a new link takes over from a half-dead one.

const memberWith = ({ party }: Room, key: string) => party.members.find((member) => member.key === key);

const isInviting = ({ party, battlesStarted }: Room) => party.arrivals === 1 && battlesStarted === 0;

/** Keeps a place for whoever knocks, or says why not. `mayGuess` is false for an address that has tried too many codes. */
export function admit(room: Room, knock: Knock, mayGuess: boolean): Dismissal | null {
  const member = memberWith(room, knock.key);
  if (member) {
    member.awaySince = performance.now();
    return null;
  }
  if (!mayGuess) return 'tooManyTries';
  if (room.removedKeys.has(knock.key)) return 'removed';
  if (room.party.members.length >= MAX_SEATS) return 'roomFull';
  if (isInviting(room)) for (const founder of room.party.members) founder.awaySince = performance.now();
  addMember(room.party, knock);
  return null;
}

export function connect(room: Room, key: string, link: Link): Member | undefined {
  const member = memberWith(room, key);
  if (!member) return void link.close();
  member.link?.close('replaced');
  member.link = link;
  room.lobbyChanged = true;

  const { battle } = room;
  if (battle && takeSeat(battle, member)) sendEntries(room, battle);
  else if (battle && (battleUnderWay(room) || seatOf(battle, member) !== null)) sendEntry(battle, member);
  sendLobby(room, member);
  return member;
}

/** The seat is held, and its tank stands still. */
export function disconnect(room: Room, link: Link): void {
  const member = room.party.members.find((each) => each.link === link);
  if (!member) return;
  member.link = null;
  member.awaySince = performance.now();
  room.lobbyChanged = true;
  for (const driver of room.battle?.drivers ?? []) if (driver.member === member) driver.queue = createInputQueue();
}

export function leave(room: Room, member: Member, dismissal?: Dismissal): void {
  member.link?.close(dismissal);
  member.link = null;
  removeMember(room.party, member);
  room.lobbyChanged = true;

  const { battle } = room;
  if (!battle || !vacateSeat(battle, member)) return;
  for (const watcher of room.party.members) if (watcher.link) takeSeat(battle, watcher);
  sendEntries(room, battle);
}

export function releaseHeldSeats(room: Room): void {
  const holdMs = isInviting(room) ? LIMITS.invitingMs : SEAT_HOLD_MS;
  for (const member of room.party.members) {
    if (!member.link && performance.now() - member.awaySince > holdMs) leave(room, member);
  }
}
