import { isAiming } from '../../game/actions.ts';
import { DIRECTION_NAMES } from '../../game/geometry.ts';
import { enemiesLeft, isEnemy } from '../../game/queries.ts';
import type { State } from '../../game/state.ts';
import { PIXEL } from '../../game/units.ts';
import { writeLevelText } from '../../levels/write-text.ts';
import type { App } from './app.ts';

/** Lets tests and tools read what is on screen, as `window.tankBattle.inspect()`. */
export function exposeInspection(app: App): void {
  const inspect = () =>
    app.battle
      ? { screen: app.battle.phase, battle: describe(app.battle.state()) }
      : { screen: app.screens.at(-1)!.name };
  Object.assign(window, { tankBattle: { inspect } });
}

function describe(state: State) {
  return {
    tick: state.tick,
    enemiesLeft: enemiesLeft(state),
    shotsFired: state.seats[0]?.shotsFired ?? 0,
    level: writeLevelText(state.setup.level),
    tanks: state.tanks.map((tank) => ({
      id: tank.id,
      side: isEnemy(tank) ? 'enemy' : 'player',
      kind: tank.kind,
      aiming: isAiming(tank),
      x: tank.x / PIXEL,
      y: tank.y / PIXEL,
      facing: DIRECTION_NAMES[tank.facing],
    })),
  };
}
