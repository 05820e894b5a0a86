import { isGunFree } from '../game/combat/guns.ts';
import { MINE_REACH } from '../game/combat/hazards.ts';
import { ahead, aside, centreOf, moved } from '../game/geometry.ts';
import { isOnIce, SLIDE } from '../game/movement/ice.ts';
import { areAllies, type State, type Tank } from '../game/state.ts';
import { CELL, PIXEL, TANK } from '../game/units.ts';
import { setMove, type Bot } from './bot-state.ts';
import { isSafeShot } from './friendly-fire.ts';
import { shotRange, xAfterTurn, yAfterTurn } from './lines.ts';
import { isInDanger } from './signals.ts';

const MINE_SHOT_RANGE = 6 * CELL;

/** Shoots a mine that lies in the way, and stops short of any danger that it is not already in. */
export function stopShortOfDanger(bot: Bot, state: State, me: Tank): void {
  const { direction, length, fire } = bot.move;
  if (direction === null || bot.dangers.length === 0) return;
  const place = { x: xAfterTurn(me, direction), y: yAfterTurn(me, direction) };
  const centre = centreOf(place);

  for (const mine of state.hazards) {
    if (mine.kind !== 'mine' || areAllies(state, me.seat, mine.seat) || mine.age < bot.talent.reaction) continue;
    const gap = ahead(direction, mine.x - centre.x, mine.y - centre.y);
    const isInLane = Math.abs(aside(direction, mine.x - centre.x, mine.y - centre.y)) < MINE_REACH;
    if (!isInLane || gap <= mine.radius || gap > MINE_SHOT_RANGE) continue;
    if (shotRange(state.field, place.x, place.y, direction, gap) < gap - TANK) continue;
    const waits = direction === me.facing && gap < mine.radius + CELL;
    return setMove(
      bot,
      waits ? null : direction,
      length,
      isGunFree(state, me) && isSafeShot(state, me, direction, gap),
    );
  }

  const next = moved(place, direction, Math.min(length, PIXEL + (isOnIce(state, me) ? SLIDE : 0)));
  const wouldEnter = bot.dangers.some((danger) => !isInDanger(danger, me) && isInDanger(danger, next));
  if (wouldEnter && !bot.fleeing) setMove(bot, null, 0, fire && direction === me.facing);
}
