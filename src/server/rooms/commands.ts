import type { Input } from '../../game/input.ts';
import type { Command } from '../../protocol/lobby.ts';
import { decodeClientMessage } from '../../protocol/messages.ts';
import { LIMITS } from '../limits.ts';
import { enqueue } from './input-queue.ts';
import { setProfile, setTeam, type Member } from './members.ts';
import { leave } from './membership.ts';
import { choose, startNextBattle } from './next-battle.ts';
import { battleUnderWay, isBetweenBattles, type Room } from './room-state.ts';
import { act, isBetweenStops, vote } from './stops.ts';
import { sendSnapshot } from './updates.ts';

/** Acts on a member's message. False if it is malformed or one too many, which should cost them the connection. */
export function receive(room: Room, member: Member, bytes: Uint8Array): boolean {
  const message = decodeClientMessage(bytes);
  if (!message) return false;
  if (message.type === 'input') steer(room, member, message.tick, message.input);
  else if (message.type === 'ping') member.ping = { sentAt: message.sentAt, receivedAt: performance.now() };
  else if (message.type === 'leave') leave(room, member);
  else if (room.jobs.isFull() || !member.commands.spend(costOf(message))) return false;
  else room.jobs.add(() => runCommand(room, member, message));
  return true;
}

/** A message names no seat, so nobody can drive another's. */
function steer(room: Room, member: Member, tick: number, input: Input): void {
  const battle = battleUnderWay(room);
  const driver = battle?.drivers.find((each) => each.member === member);
  if (!battle || !driver?.member) return;
  if (input !== driver.queue.held) room.activeAt = performance.now();
  enqueue(driver.queue, tick, input, battle.state.tick);
}

function costOf(command: Command): number {
  const heavy = command.type === 'choose' ? 'field' in command.choices : ['start', 'resync'].includes(command.type);
  return heavy ? LIMITS.heavyCommand : 1;
}

async function runCommand(room: Room, member: Member, command: Command): Promise<void> {
  room.activeAt = performance.now();
  switch (command.type) {
    case 'resync':
      return sendSnapshot(room, member);
    case 'closeResult':
      if (member.battleShown === command.battle && room.battle?.concluded) member.battleShown = null;
      return;
    case 'act':
      act(room, member, command.choice, command.turn);
      break;
    case 'vote':
      vote(room, member, command.stop);
      break;
    case 'profile':
      setProfile(member, command.profile, room.members);
      break;
    case 'team':
      if (!battleUnderWay(room)) setTeam(member, command.team, room.members);
      break;
    default:
      if (member === room.owner) await runOwnerCommand(room, member, command);
  }
  room.lobbyChanged = true;
}

async function runOwnerCommand(room: Room, owner: Member, command: Command): Promise<void> {
  switch (command.type) {
    case 'remove': {
      const member = room.members.find(({ id }) => id === command.id);
      if (!member || member === owner) return;
      member.removed = true;
      return leave(room, member, 'removed');
    }
    case 'lock':
      room.locked = command.locked;
      return;
    case 'stop':
      if (battleUnderWay(room)) room.battle = null;
      return;
    case 'choose':
      if (isBetweenBattles(room) && !choose(room, command.choices)) owner.connection?.close('badRequest');
      return;
    case 'start':
      if (isBetweenBattles(room) && !isBetweenStops(room)) await startNextBattle(room, command.botNames);
      return;
    case 'startOver':
      if (isBetweenBattles(room)) room.runs.delete(room.choices.mode);
  }
}
