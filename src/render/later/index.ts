// The later art, which loads as one file. `later-art.ts` says which battles need it.
import { isEnemyKind } from '../../game/kinds.ts';
import { isPlayer, isTeamMatch } from '../../game/state.ts';
import type { Graphics, Overlay } from '../blit.ts';
import { crateOverlay, teamOverlay } from './arena-overlay.ts';
import { bossEffects } from './boss-effects.ts';
import { bossOverlay } from './boss-overlay.ts';
import { bossSignals } from './boss-signals.ts';
import { buildOverlay } from './build-overlay.ts';
import { comboOverlay } from './combo-overlay.ts';
import { deviceOverlay } from './device-overlay.ts';
import { edgeOverlay } from './edge-overlay.ts';
import { enemyOverlay } from './enemy-overlay.ts';
import { fogOverlay } from './fog-overlay.ts';
import { ghostOverlay } from './ghost-overlay.ts';
import { hazardOverlay } from './hazard-overlay.ts';
import { objectiveOverlay } from './objective-overlay.ts';
import { seatOverlay } from './seat-overlay.ts';

export { painted } from './art/paints.ts';
export { drawBossPortrait, drawWreck, LATER_TANKS } from './art/tanks.ts';

/** From the bottom up, within each layer. A battle pays only for those that it can use. */
export function overlaysFor({ scene: { state, options }, view }: Graphics): Overlay[] {
  const overlays = [hazardOverlay, enemyOverlay];
  if (state.setup.level.boss) {
    overlays.unshift(bossEffects, bossSignals);
    overlays.push(bossOverlay);
  } else if (state.tanks.some((tank) => !isPlayer(tank) && !isEnemyKind(tank.kind))) overlays.unshift(objectiveOverlay);
  if (state.setup.seats.some(({ upgrades }) => upgrades?.length)) overlays.unshift(deviceOverlay, buildOverlay);
  if (state.rules.comboTicks > 0) overlays.push(comboOverlay);
  if (isTeamMatch(state)) overlays.push(teamOverlay);
  if (state.rules.crateTicks > 0) overlays.push(crateOverlay);
  if (state.seats.length > 1) overlays.push(seatOverlay);
  if (options.ghost) overlays.unshift(ghostOverlay);
  if (state.rules.sight > 0) overlays.push(fogOverlay);
  if (view.following) overlays.push(edgeOverlay);
  return overlays;
}
