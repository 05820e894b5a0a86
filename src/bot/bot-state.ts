import type { Direction, Point } from '../game/geometry.ts';
import type { RandomStream } from '../game/random.ts';
import type { Tank } from '../game/state.ts';
import type { SkillProfile } from './skill.ts';

/** Where the bot believes a hostile tank is, and how it is moving. */
export interface Sighting extends Point {
  tank: Tank;
  facing: Direction;
  speed: number;
  /** Ticks for which the tank has been doing something else. */
  outdated: number;
  /** Ticks since it went out of sight. */
  unseen: number;
  /** Ticks until the bot has taken in where a shot from hiding came from. */
  locating: number;
  /** Ticks since it began to signal an attack, counted until that attack is over. */
  signalled: number;
}

/** Where a tank's centre must not be: within `reach` of a point, or of the line between two. */
export interface Danger {
  from: Point;
  to: Point;
  reach: number;
  isRound: boolean;
  /** If not, a tank that is already there may stay and fight. */
  mustLeave: boolean;
  /** Whether it is too slow in passing to be waited out. */
  lasts: boolean;
}

/** Working space for planning, by spot. A spot's number is that of its top-left cell. */
export interface PathMap {
  /** Ticks it takes to shoot each cell away. */
  digging: Uint8Array;
  /** What driving through each spot costs beyond its time, in ticks. */
  risk: Uint16Array;
  /** The cost of the best way to each spot, and the direction of that way's last step. */
  cost: Int32Array;
  entry: Int8Array;
  queue: Int32Array;
  /** The direction to take from each spot of the chosen way. */
  route: Int8Array;
}

export interface Goal {
  spot: number;
  /** The way to face once there. */
  facing: Direction | null;
  /** The id of the tank it is after, or 0. */
  target: number;
}

/** What the bot is about to do with this tick. */
interface Move {
  direction: Direction | null;
  /** How far it means to drive that way. */
  length: number;
  fire: boolean;
}

/** All that a bot remembers. Times are the battle's ticks. */
export interface Bot extends RandomStream {
  readonly seat: number;
  readonly profile: SkillProfile;
  /** Ids rise with time, so everything below this one is old enough to have been noticed. */
  noticedBelow: number;
  /** The battle's next id on each of the last `reaction` ticks, as a ring. */
  readonly recentIds: Int32Array;
  readonly sightings: Sighting[];
  dangers: readonly Danger[];
  paths: PathMap | null;
  readonly goal: Goal;
  planAt: number;
  /** Whether it is in a danger that it must leave. */
  fleeing: boolean;
  /** A lane it is getting out of. */
  leaving: Point & { direction: Direction; until: number };
  /** A spot it could not dig into without risking its own side, and so plans around for a while. */
  readonly avoided: { spot: number; until: number };
  /** Until when it keeps to a spot picked at random. */
  roamUntil: number;
  /** Ticks for which it has had a shot on. */
  aiming: number;
  /** A place it has stayed near, and since when. */
  readonly camp: Point & { since: number };
  /** When it last turned, and when it last let go. */
  turnedAt: number;
  stoppedAt: number;
  readonly move: Move;
}

export function setMove({ move }: Bot, direction: Direction | null, length: number, fire: boolean): void {
  move.direction = direction;
  move.length = length;
  move.fire = fire;
}
