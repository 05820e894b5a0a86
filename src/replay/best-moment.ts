import { enemiesOnField } from '../game/queries.ts';
import type { State } from '../game/state.ts';
import { playThrough, type Pause } from './playback.ts';
import type { Replay } from './replay.ts';

/** A stretch of a battle, and how much there is to see in it. */
export interface Moment {
  replay: Replay;
  start: number;
  worth: number;
}

/** A kill is worth as much as this many ticks of one more enemy on the field. */
const KILL_WORTH = 2000;

const killsIn = ({ seats }: State) => seats.reduce((sum, { kills }) => sum + kills, 0);

/** The stretch of this many ticks with the most kills, in the thickest crowd. */
export async function bestMoment(replay: Replay, ticks: number, pause: Pause): Promise<Moment> {
  const totals: number[] = [];
  let crowd = 0;
  const add = (state: State) => totals.push(KILL_WORTH * killsIn(state) + (crowd += enemiesOnField(state)));
  await playThrough(replay, add, pause);

  let best = { replay, start: 0, worth: -1 };
  for (let start = 0; start === 0 || start + ticks < totals.length; start++) {
    const worth = (totals[start + ticks] ?? totals.at(-1)!) - totals[start]!;
    if (worth > best.worth) best = { replay, start, worth };
  }
  return best;
}
