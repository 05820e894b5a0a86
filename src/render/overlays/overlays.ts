import { isEnemyKind } from '../../game/kinds.ts';
import { hasDash } from '../../game/movement/dash-spec.ts';
import { hasUpgrades, isPlayer, isTeamMatch } from '../../game/queries.ts';
import type { Graphics, Overlay } from '../blit.ts';
import { crateOverlay, teamOverlay } from './arena.ts';
import { bossEffects } from './boss-effects.ts';
import { bossOverlay } from './boss.ts';
import { bossSignals } from './boss-signals.ts';
import { buildOverlay } from './builds.ts';
import { comboOverlay } from './combo.ts';
import { dashOverlay } from './dash.ts';
import { deviceOverlay } from './devices.ts';
import { edgeOverlay } from './edge-markers.ts';
import { eliteOverlay } from './elites.ts';
import { enemyOverlay } from './enemies.ts';
import { fogOverlay } from './fog.ts';
import { ghostOverlay } from './ghost.ts';
import { hazardOverlay } from './hazards.ts';
import { lingeringOverlay } from './lingering.ts';
import { objectiveOverlay } from './objectives.ts';
import { patchOverlay } from './patches.ts';
import { pickUpOverlay } from './pick-ups.ts';
import { relicOverlay } from './relics.ts';
import { seatOverlay } from './seats.ts';
import { signalOverlay } from './signals.ts';
import { standOverlay } from './stand.ts';
import { missionOverlay } from './missions.ts';
import { scrapOverlay, spotterOverlay, waveOverlay } from './waves.ts';
import { weatherOverlay } from './weather.ts';

/** From the bottom up, within each layer. A battle pays only for those that it can use. */
export function overlaysFor({ scene: { state, options }, view }: Graphics): Overlay[] {
  const overlays = [hazardOverlay, enemyOverlay];
  if (state.setup.level.boss) {
    overlays.unshift(bossEffects, patchOverlay, bossSignals);
    overlays.push(bossOverlay);
  } else if (state.tanks.some((tank) => !isPlayer(tank) && !isEnemyKind(tank.kind))) overlays.unshift(objectiveOverlay);
  if (hasUpgrades(state)) overlays.unshift(lingeringOverlay, deviceOverlay, buildOverlay, relicOverlay);
  if (state.objective) overlays.push(missionOverlay);
  if (state.rules.scrapTicks > 0) overlays.push(scrapOverlay);
  if (state.setup.run?.waves) overlays.push(waveOverlay);
  if (state.spotter) overlays.push(spotterOverlay);
  if (hasDash(state)) overlays.unshift(dashOverlay);
  if (state.rules.enemyTraits.some(Boolean)) overlays.push(eliteOverlay);
  if (state.rules.comboTicks > 0) overlays.push(comboOverlay);
  if (isTeamMatch(state)) overlays.push(teamOverlay);
  if (state.rules.crateTicks > 0) overlays.push(crateOverlay);
  if (state.seats.length > 1) overlays.push(seatOverlay);
  if (options.ghost) overlays.unshift(ghostOverlay);
  if (state.rules.sight > 0) overlays.push(fogOverlay);
  if (view.following) overlays.push(edgeOverlay);
  if (state.rules.drops.length > 0) overlays.push(pickUpOverlay);
  if (state.setup.run?.waves) overlays.unshift(standOverlay);
  if (!options.reducedMotion) overlays.unshift(weatherOverlay);
  return [signalOverlay, ...overlays];
}
