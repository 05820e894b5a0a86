import { Sender } from 'ws';
import { snapshotOf } from '../../game/battle.ts';
import { encodeServerMessage, type ServerMessage } from '../../protocol/messages.ts';
import type { Member } from './members.ts';
import { battleUnderWay, lineupOf, type Room } from './room-state.ts';
import { seatOf } from './seating.ts';
import { isAwaited, runShownTo } from './stops.ts';

// What a room tells its members.

declare module 'ws' {
  /** Public in ws, but missing from its types. */
  export const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}

const BINARY = 2;
const NOTHING = Buffer.alloc(0);

/** A message as a WebSocket frame. A socket's own `send` would frame it again for each member. */
const frameOf = (message: ServerMessage) =>
  Buffer.concat(Sender.frame(Buffer.from(encodeServerMessage(message)), { fin: true, opcode: BINARY }));

const send = ({ connection }: Member, message: ServerMessage) => connection?.send(frameOf(message));

/** Tells everyone of a tick, and answers their pings. Writing is most of what a room costs, so each gets one write. */
export function broadcast(room: Room, messages: ServerMessage[], now: number): void {
  const shared = Buffer.concat(messages.map(frameOf));
  const tick = room.battle?.state.tick ?? 0;
  for (const member of room.members) {
    const { connection, ping, awaitsSnapshot } = member;
    let frames = awaitsSnapshot ? NOTHING : shared;
    if (ping) {
      // As if it had been sent that much later, and answered at once.
      const sentAt = ping.sentAt + Math.round(now - ping.receivedAt);
      frames = Buffer.concat([frames, frameOf({ type: 'pong', sentAt, tick })]);
      member.ping = null;
    }
    if (frames.length > 0) connection?.send(frames);
  }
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
      const sync = { battle: number, mode, seat: seatOf(battle, member), snapshot: snapshotOf(state), recording };
      send(member, { type: 'sync', sync });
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

function sendLobby(room: Room, member: Member): void {
  if (member.awaitsSnapshot || !member.connection) return;
  const { members, owner, locked, choices } = room;
  const lineup = lineupOf(room);
  const players = members
    .filter((each) => each.entered || each === owner)
    .map((each) => ({
      id: each.id,
      ...each.profile,
      team: each.team,
      connected: each.connection !== null,
      plays: lineup.includes(each),
      choosing: isAwaited(room, each),
    }));
  const battle = battleShownTo(room, member)?.number ?? null;
  const run = runShownTo(room, member);
  const carriesOver = room.runs.has(choices.mode);
  send(member, {
    type: 'lobby',
    lobby: { you: member.id, owner: owner!.id, locked, players, choices, run, carriesOver, battle },
  });
}

export function sendLobbies(room: Room): void {
  room.lobbyChanged = false;
  for (const member of room.members) sendLobby(room, member);
}
