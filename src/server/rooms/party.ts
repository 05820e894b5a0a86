import { MAX_PLAYER_NAME, MAX_SEATS } from '../../game/setup.ts';
import { shortLine } from '../../levels/sanitise.ts';
import type { Dismissal, Knock } from '../../protocol/handshake.ts';
import type { Profile } from '../../modes/arena.ts';
import { createAllowance, type Allowance } from './allowance.ts';
import { LIMITS } from './limits.ts';

/** One open connection to a player. */
export interface Link {
  send(message: Uint8Array): void;
  /** Without a dismissal, the player is free to return. */
  close(dismissal?: Dismissal): void;
}

export interface Member {
  readonly id: number;
  readonly key: string;
  readonly defaultName: string;
  readonly commands: Allowance;
  /** No two members share a name or a colour. */
  profile: Profile;
  link: Link | null;
  /** When they last had no link. */
  awaySince: number;
}

/** The people in a room. */
export interface Party {
  /** In order of arrival. */
  members: Member[];
  owner: Member | undefined;
  arrivals: number;
}

export const createParty = (): Party => ({ members: [], owner: undefined, arrivals: 0 });

export const COLOURS = Array.from({ length: MAX_SEATS }, (_, colour) => colour);

export function addMember(party: Party, { key, profile, nameStem }: Knock): Member {
  const id = ++party.arrivals;
  const commands = createAllowance(LIMITS.commands);
  const defaultName = numbered(nameStem, id);
  const member = { id, key, defaultName, commands, profile, link: null, awaySince: performance.now() };
  setProfile(party, member, profile);
  party.members.push(member);
  party.owner ??= member;
  return member;
}

/** The room passes to whoever has been in it longest, and is there to run it. */
export function removeMember(party: Party, member: Member): void {
  party.members = party.members.filter((other) => other !== member);
  if (party.owner === member) party.owner = party.members.find(({ link }) => link) ?? party.members[0];
}

export function setProfile(party: Party, member: Member, wanted: Profile): void {
  const others = party.members.filter((other) => other !== member).map(({ profile }) => profile);
  const isFree = (colour: number) => others.every((other) => other.colour !== colour);
  const colour = [wanted.colour, member.profile.colour, ...COLOURS].find(isFree)!;

  const stem = wanted.name || member.defaultName;
  let name = stem;
  for (let number = 2; others.some((other) => other.name === name); number++) name = numbered(stem, number);
  member.profile = { name, colour, hull: wanted.hull };
}

const numbered = (stem: string, number: number) =>
  `${shortLine(stem, MAX_PLAYER_NAME - ` ${number}`.length)} ${number}`.trim();
