import { snapshotOf } from '../../game/battle.ts';
import { encodeServerMessage, type ServerMessage } from '../../protocol/messages.ts';
import type { Member } from './members.ts';
import { lineupOf } from './next-battle.ts';
import { battleUnderWay, type Room } from './room-state.ts';
import { seatOf } from './seating.ts';

// What a room tells its members.

export const send = ({ connection }: Member, message: ServerMessage) => connection?.send(encodeServerMessage(message));

export function broadcast({ members }: Room, message: ServerMessage): void {
  const bytes = encodeServerMessage(message);
  for (const member of members) if (!member.awaitsSnapshot) member.connection?.send(bytes);
}

/** Brings a member up to date from nothing. However often it is asked for while it waits, it is sent once. */
export function sendSnapshot(room: Room, member: Member): void {
  if (member.awaitsSnapshot || !member.connection) return;
  member.awaitsSnapshot = true;
  room.jobs.add(() => {
    member.awaitsSnapshot = false;
    const battle = battleShownTo(room, member);
    if (battle) {
      const { number, mode, state, recording } = battle;
      member.battleShown = number;
      const entry = { battle: number, mode, seat: seatOf(battle, member), snapshot: snapshotOf(state), recording };
      send(member, { type: 'entry', entry });
    }
    sendLobby(room, member);
  });
}

export function sendSnapshots(room: Room): void {
  for (const member of room.members) sendSnapshot(room, member);
}

/** A result is shown only to someone who saw the battle, and has not closed it. */
const battleShownTo = (room: Room, { battleShown }: Member) =>
  room.battle?.number === battleShown ? room.battle : battleUnderWay(room);

export function sendLobby(room: Room, member: Member): void {
  if (member.awaitsSnapshot || !member.connection) return;
  const { members, owner, locked, choices } = room;
  const lineup = lineupOf(room);
  const players = members
    .filter((each) => each.entered || each === owner)
    .map((each) => ({
      id: each.id,
      ...each.profile,
      connected: each.connection !== null,
      plays: lineup.includes(each),
    }));
  const battle = battleShownTo(room, member)?.number ?? null;
  send(member, { type: 'lobby', lobby: { you: member.id, owner: owner!.id, locked, players, choices, battle } });
}
