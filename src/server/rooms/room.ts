import { snapshotOf } from '../../game/battle.ts';
import { checksum } from '../../game/checksum.ts';
import { isOver } from '../../game/outcome.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { Dismissal } from '../../protocol/handshake.ts';
import { encodeServerMessage, type ServerMessage } from '../../protocol/messages.ts';
import { runDueTicks, type HostedBattle } from './hosted-battle.ts';
import { createParty, type Member, type Party } from './party.ts';
import { afterBattle, firstProgramme, type Library, type Programme } from './programme.ts';
import { seatOf } from './seating.ts';

/** Everything about one room, apart from its sockets. */
export interface Room {
  readonly library: Library;
  readonly party: Party;
  readonly removedKeys: Set<string>;
  programme: Programme;
  /** It stays when it is over, so that a player who returns sees how it ended. */
  battle: HostedBattle | null;
  battlesStarted: number;
  /** When someone last did anything. */
  activeAt: number;
  /** Changes are gathered, and told with the next beat. */
  lobbyChanged: boolean;
}

export const createRoom = (library: Library): Room => ({
  library,
  party: createParty(),
  removedKeys: new Set(),
  programme: firstProgramme(library),
  battle: null,
  battlesStarted: 0,
  activeAt: performance.now(),
  lobbyChanged: false,
});

export const battleUnderWay = ({ battle }: Room) => (battle && !isOver(battle.state) ? battle : null);

export const send = ({ link }: Member, message: ServerMessage) => link?.send(encodeServerMessage(message));

function broadcast({ party }: Room, message: ServerMessage): void {
  const bytes = encodeServerMessage(message);
  for (const { link } of party.members) link?.send(bytes);
}

export function sendEntry(battle: HostedBattle, member: Member): void {
  const { number, state, recording } = battle;
  const entry = { battle: number, seat: seatOf(battle, member), snapshot: snapshotOf(state), recording };
  send(member, { type: 'entry', entry });
}

export function sendEntries({ party }: Room, battle: HostedBattle): void {
  for (const member of party.members) sendEntry(battle, member);
}

export function sendLobby({ party, programme: { choices }, battle }: Room, member: Member): void {
  const players = party.members.map(({ id, profile, link }) => ({ id, ...profile, connected: link !== null }));
  const lobby = { you: member.id, owner: party.owner!.id, players, choices, battle: battle?.number ?? null };
  send(member, { type: 'lobby', lobby });
}

/** Runs the battle up to the present and tells everyone, waiting for no one. */
export function advanceBattle(room: Room): void {
  const battle = battleUnderWay(room);
  if (!battle) return;
  const second = () => Math.floor(battle.state.tick / TICKS_PER_SECOND);
  const secondBefore = second();
  const inputs = runDueTicks(battle);
  if (inputs.length > 0) broadcast(room, { type: 'inputs', inputs });

  const over = isOver(battle.state);
  if (over || second() > secondBefore) broadcast(room, { type: 'checksum', checksum: checksum(battle.state) });
  if (!over) return;
  room.programme = afterBattle(room.programme, battle.state);
  room.lobbyChanged = true;
}

export function dismissAll({ party }: Room, dismissal: Dismissal): void {
  for (const member of party.members) {
    member.link?.close(dismissal);
    member.link = null;
  }
}
