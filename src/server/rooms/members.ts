import type { Team } from '../../game/goals/arena.ts';
import { MAX_SEATS } from '../../game/setup.ts';
import { countOn, MAX_TEAM, smallerTeam } from '../../modes/arena/lineup.ts';
import { distinctName, isVisible, numbered } from '../../modes/arena/names.ts';
import type { Profile } from '../../modes/arena/arena.ts';
import type { Dismissal, JoinRequest } from '../../protocol/handshake.ts';
import { LIMITS } from '../limits.ts';
import { createRateLimit, type RateLimit } from '../rate-limit.ts';

/** One open socket to a player. */
export interface Connection {
  /** Writes whole WebSocket frames. */
  send(frames: Buffer): void;
  /** Without a dismissal, the player is free to return. */
  close(dismissal?: Dismissal): void;
}

/** A person in a room. They are the same `Member` however often they leave and return, so progress is keyed by it. */
export interface Member {
  readonly id: number;
  readonly defaultName: string;
  readonly commands: RateLimit;
  /** No two who are in the room share a name or a colour. */
  profile: Profile;
  /** Their side in team matches. It is dealt as they first come in, and no side has more than `MAX_TEAM`. */
  team: Team;
  /** Lets their next socket in, once. */
  token: string | null;
  connection: Connection | null;
  /** Their latest ping, until it is answered. */
  ping: { sentAt: number; receivedAt: number } | null;
  /** Whether they have connected since they were last admitted. */
  entered: boolean;
  /** When they last lost their connection, or asked for one. */
  awaySince: number;
  removed: boolean;
  /** While a snapshot is on its way to them, they are sent nothing else of the battle. */
  awaitsSnapshot: boolean;
  /** The number of the battle on their screen, until they close its result. */
  battleShown: number | null;
}

export const createMember = (id: number, { profile, nameStem }: JoinRequest, others: readonly Member[]): Member => ({
  id,
  defaultName: numbered(isVisible(nameStem) ? nameStem : '', id),
  commands: createRateLimit(LIMITS.commands),
  profile,
  team: smallerTeam(others),
  token: null,
  connection: null,
  ping: null,
  entered: false,
  awaySince: performance.now(),
  removed: false,
  awaitsSnapshot: false,
  battleShown: null,
});

export function setProfile(member: Member, wanted: Profile, members: readonly Member[]): void {
  const others = members.filter((other) => other !== member).map(({ profile }) => profile);
  member.profile = {
    name: distinctName(isVisible(wanted.name) ? wanted.name : member.defaultName, others),
    colour: freeColour([wanted.colour, member.profile.colour], others),
    hull: wanted.hull,
  };
}

/** Puts them on the side that they want, unless it is full. */
export function setTeam(member: Member, wanted: Team, members: readonly Member[]): void {
  const others = members.filter((other) => other !== member);
  member.team = countOn(wanted, others) < MAX_TEAM ? wanted : smallerTeam(others);
}

const COLOURS = Array.from({ length: MAX_SEATS }, (_, colour) => colour);

export const freeColour = (wanted: number[], others: readonly { colour: number }[]) =>
  [...wanted, ...COLOURS].find((colour) => others.every((other) => other.colour !== colour))!;
