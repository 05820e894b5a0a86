import * as v from 'valibot';
import { MAX_SEATS } from '../game/setup.ts';
import { CAUSES, type Outcome } from '../game/state.ts';

// What replays, stored battles and rooms check alike.

export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const OUTCOME: v.GenericSchema<Outcome> = v.object({
  result: v.picklist(['won', 'lost']),
  cause: v.picklist(CAUSES),
  tick: whole(),
  winners: v.pipe(v.array(whole()), v.maxLength(MAX_SEATS)),
});
