import type { Input } from '../../game/input.ts';
import type { Command } from '../../protocol/lobby.ts';
import { decodeClientMessage } from '../../protocol/messages.ts';
import { leave } from './comings.ts';
import { hostBattle } from './hosted-battle.ts';
import { enqueue } from './input-queue.ts';
import { LIMITS } from './limits.ts';
import { setProfile, type Member } from './party.ts';
import { nextSetup, withChoices } from './programme.ts';
import { battleUnderWay, send, sendEntries, sendEntry, type Room } from './room.ts';

/** Acts on a member's message. False if it is malformed or one too many, which should cost them the connection. */
export function receive(room: Room, member: Member, bytes: Uint8Array): boolean {
  const message = decodeClientMessage(bytes);
  if (!message) return false;
  if (message.type === 'input') steer(room, member, message.tick, message.input);
  else if (message.type === 'ping') send(member, { ...message, type: 'pong', tick: room.battle?.state.tick ?? 0 });
  else return member.commands.spend(costOf(message)) && obey(room, member, message);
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

function obey(room: Room, member: Member, command: Command): boolean {
  room.activeAt = performance.now();
  if (command.type === 'resync') {
    if (room.battle) sendEntry(room.battle, member);
    return true;
  }
  room.lobbyChanged = true;
  if (command.type === 'profile') setProfile(room.party, member, command.profile);
  else if (command.type === 'leave') leave(room, member);
  else if (member === room.party.owner) return obeyOwner(room, command);
  return true;
}

function obeyOwner(room: Room, command: Command): boolean {
  if (command.type === 'remove') {
    const member = room.party.members.find(({ id }) => id === command.id);
    if (member) room.removedKeys.add(member.key);
    if (member) leave(room, member, 'removed');
  } else if (battleUnderWay(room)) {
    if (command.type === 'stop') room.battle = null;
  } else if (command.type === 'start') {
    start(room, command.botNames);
  } else if (command.type === 'choose') {
    const programme = withChoices(room.programme, command.choices);
    if (!programme) return false;
    room.programme = programme;
  }
  return true;
}

function start(room: Room, botNames: string[]): void {
  const { library, programme, party } = room;
  const people = party.members.map(({ profile }) => profile);
  const skill = programme.choices.mode === 'arena' ? programme.choices.skill : 'regular';
  const terms = { number: ++room.battlesStarted, skill, botNames };
  room.battle = hostBattle(nextSetup(library, programme, people, botNames), party.members, terms);
  sendEntries(room, room.battle);
}
