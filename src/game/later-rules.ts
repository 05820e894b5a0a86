import { lightBarrel, updateHazards } from './combat/hazards.ts';
import { updateCrate } from './crates.ts';
import { layMines, sap } from './enemies/explosives.ts';
import { lob, snipe } from './enemies/long-range.ts';
import { GOALS } from './goals/goals.ts';
import { runDevices, trigger } from './upgrades/devices.ts';
import { bounce, reflect, seek } from './upgrades/shots.ts';

/**
 * The rules that the first stage does without. The engine reaches them as `#later-rules`, which is this file except in
 * the page, where it is `later-rules.page.ts`. Each is called only by a battle that uses it.
 */
export const laterRules = {
  GOALS,
  updateCrate,
  updateHazards,
  lightBarrel,
  sap,
  layMines,
  lob,
  snipe,
  runDevices,
  trigger,
  bounce,
  reflect,
  seek,
};

/** Await this before any battle but the first stage. Here there is nothing to fetch. */
export async function loadLaterRules(): Promise<void> {}
