import { maintainWall } from './base.ts';
import { updatePatches } from './bosses/patches.ts';
import { moveBullets } from './combat/bullets.ts';
import { fireGuns } from './combat/guns.ts';
import { steerEnemies } from './enemies/behaviours.ts';
import type { GameEvent } from './events.ts';
import type { Input } from './input.ts';
import { hasDash } from './movement/dash-spec.ts';
import { updateDashes } from './movement/dash.ts';
import { driveTanks } from './movement/driving.ts';
import { steerPlayers } from './movement/steering.ts';
import { decideOutcome, goalIn } from './outcome.ts';
import { collectPickUp } from './pick-ups.ts';
import { spawnEnemies, spawnPlayers } from './spawning.ts';
import type { State } from './state.ts';
import { countDownStuns, countDownTimers } from './timers.ts';
import { updateHazards } from './combat/hazards.ts';
import { updateCrate } from './crates.ts';
import { runDevices } from './upgrades/devices.ts';
import { dropFromKills, gatherScrap } from './scrap.ts';
import { runSpotter } from './waves/spotter.ts';
import { sendWaves } from './waves/waves.ts';

/** Advances the battle one tick, given one input a seat. Reordering these rules breaks recorded replays. */
export function step(state: State, inputs: ArrayLike<Input>): GameEvent[] {
  const events: GameEvent[] = [];
  countDownTimers(state);
  maintainWall(state);
  spawnPlayers(state, events);
  if (state.setup.run?.waves) sendWaves(state, state.setup.run.waves, events);
  else spawnEnemies(state, events);
  steerPlayers(state, inputs);
  steerEnemies(state, events);
  countDownStuns(state);
  driveTanks(state, inputs);
  if (hasDash(state)) updateDashes(state, inputs, events);
  goalIn(state).update?.(state, events);
  collectPickUp(state, events); // Before bullets: a fresh shield already protects.
  if (state.rules.crateTicks > 0) updateCrate(state, events);
  fireGuns(state, events);
  moveBullets(state, events);
  if (state.spotter) runSpotter(state, state.spotter, events);
  if (state.hazards.length > 0) updateHazards(state, events);
  if (state.patches.length > 0) updatePatches(state, events);
  if (state.scrap.length > 0) gatherScrap(state, events);
  runDevices(state, events);
  if (state.rules.scrapTicks > 0) dropFromKills(state, events);
  decideOutcome(state, events);
  state.tick += 1;
  return events;
}
