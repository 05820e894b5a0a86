import type { GameEvent } from '../events.ts';
import { centreOf } from '../geometry.ts';
import { isEnemy, type State, type Tank } from '../state.ts';

export function destroyTank(state: State, tank: Tank, by: number, points: number, events: GameEvent[]): void {
  const { rules } = state;
  const { id: tankId, seat, kind, facing } = tank;
  state.tanks = state.tanks.filter((other) => other !== tank);
  events.push({ type: 'tankDestroyed', tankId, seat, by, kind, facing, points, ...centreOf(tank) });

  if (isEnemy(tank)) {
    if (rules.replacementDelay > 0) state.vacancies.push(rules.replacementDelay);
    return;
  }
  const loser = state.seats[seat]!;
  if (rules.goal === 'defend') loser.lives -= 1;
  loser.stars = 0;
  loser.deaths += 1;
  loser.destroyedBy = by;
  loser.respawn = rules.respawnDelay;
}
