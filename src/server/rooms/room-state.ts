import { isOver } from '../../game/outcome.ts';
import type { Choices, RoomModeName } from '../../protocol/lobby.ts';
import type { Job } from '../job-queue.ts';
import type { BattleConfig, HostedBattle } from './hosted-battle.ts';
import type { Member } from './members.ts';
import { ROOM_MODES } from './room-modes.ts';

/** A series of battles under way: the next of them, and what each person carries into it. */
interface RoomRun extends Pick<BattleConfig, 'carried'> {
  plan: BattleConfig['plan'];
  /** In an Expedition: the doors voted for at this stop, and how often votes have differed. */
  votes?: Map<Member, number>;
  splitVotes?: number;
}

/** Where a room does whatever takes milliseconds. Its jobs run in order, and one at a time. */
export interface RoomJobs {
  add(job: Job): void;
  isFull(): boolean;
}

/** Everything about one room, apart from its sockets. */
export interface Room {
  readonly jobs: RoomJobs;
  /** Everyone it remembers, by their secret key. */
  readonly people: Map<string, Member>;
  /** Those who are in it now, in order of arrival. */
  members: Member[];
  owner: Member | undefined;
  arrivals: number;
  /** Keeps out anyone who has not been in. */
  locked: boolean;
  /** Whether anyone has ever connected. */
  entered: boolean;

  choices: Choices;
  readonly runs: Map<RoomModeName, RoomRun>;
  /** It stays when it is over, so that a player who returns sees how it ended. */
  battle: HostedBattle | null;
  battlesStarted: number;
  /** When an Expedition's next door is entered. */
  startsAt: number | null;

  /** When someone last did anything. */
  activeAt: number;
  /** Changes are gathered, and told with the next tick. */
  lobbyChanged: boolean;
}

export const createRoom = (field: string, jobs: RoomJobs): Room => ({
  jobs,
  people: new Map(),
  members: [],
  owner: undefined,
  arrivals: 0,
  locked: false,
  entered: false,
  choices: {
    mode: 'arena',
    field,
    bots: 0,
    teamSize: 2,
    skill: 'regular',
    stage: 1,
    difficulty: 'normal',
    rank: 1,
    tank: 'player',
  },
  runs: new Map(),
  battle: null,
  battlesStarted: 0,
  startsAt: null,
  activeAt: performance.now(),
  lobbyChanged: false,
});

export const battleUnderWay = ({ battle }: Room) => (battle && !isOver(battle.state) ? battle : null);

export const isBetweenBattles = ({ battle }: Room) => battle?.concluded ?? true;

/** Those who will have a seat. */
export const lineupOf = ({ members, choices }: Room) =>
  members.filter(({ entered }) => entered).slice(0, ROOM_MODES[choices.mode].seats);
