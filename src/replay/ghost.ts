import type { Direction } from '../game/geometry.ts';
import { isInPlay, tankOf } from '../game/queries.ts';
import type { State, Tank } from '../game/state.ts';
import { playThrough, type Pause } from './playback.ts';
import type { Replay } from './replay.ts';

/** Where some seats of a recorded battle were, and what they had scored, to be shown beside a new battle. */
export interface Ghost {
  /** Empty if it is nobody's in particular. */
  name: string;
  seats: readonly number[];
  /** Null while the seat had no tank, and once the recording has ended. */
  poseAt(seat: number, tick: number): Pick<Tank, 'x' | 'y' | 'facing'> | null;
  /** Once the recording has ended, its last. */
  pointsAt(tick: number): number;
}

/** Each pose is x, y and the direction plus one, so that zeros mean no tank. */
const POSE_LENGTH = 3;

/** Reruns the replay once, so that its ghost costs a battle nothing. Rejects like `playThrough`. */
export async function traceGhost(
  replay: Replay,
  { name, seats }: Pick<Ghost, 'name' | 'seats'>,
  pointsIn: (state: State) => number,
  pause: Pause,
): Promise<{ ghost: Ghost; final: State }> {
  const { ticks } = replay.summary;
  const points = new Uint32Array(ticks + 1);
  const paths = new Map(seats.map((seat) => [seat, new Int16Array((ticks + 1) * POSE_LENGTH)]));

  function trace(state: State) {
    points[state.tick] = pointsIn(state);
    for (const [seat, path] of paths) {
      const tank = tankOf(state, seat);
      if (tank && isInPlay(tank)) path.set([tank.x, tank.y, tank.facing + 1], state.tick * POSE_LENGTH);
    }
  }

  function poseAt(seat: number, tick: number) {
    const [x, y, facing] = paths.get(seat)!.subarray(tick * POSE_LENGTH, (tick + 1) * POSE_LENGTH);
    return facing ? { x: x!, y: y!, facing: (facing - 1) as Direction } : null;
  }

  const final = await playThrough(replay, trace, pause);
  return { ghost: { name, seats, poseAt, pointsAt: (tick) => points[Math.min(tick, ticks)]! }, final };
}
