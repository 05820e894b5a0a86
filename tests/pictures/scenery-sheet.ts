// Runs in the browser: a bot plays each battle through the real renderer, at a phone's size.
import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle, freshSeat } from '../../src/game/battle.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { step } from '../../src/game/step.ts';
import { TERRAINS } from '../../src/game/terrain.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { paintTerrain } from '../../src/render/icons.ts';
import { createRenderer } from '../../src/render/renderer.ts';
import { BUSIEST } from '../game/builds.ts';
import { battleSetup } from '../modes/wave-setup.ts';

const SCENERIES = [0, 1, 2, 3, 4];

function addPicture(setup, chapter: number, ticks: number, [width, height]: number[], options = {}) {
  const state = createBattle(setup);
  const bots = setup.seats.map((_, seat) => createBot(seat, 'regular', 1));
  const renderer = createRenderer(document.body.appendChild(document.createElement('canvas')));
  renderer.show(state, { localSeats: [0], chapter, reducedMotion: false, ...options });
  renderer.fit(width, height, 2);
  while (state.tick < ticks && !state.outcome) {
    const inputs = bots.map((bot) => botInput(bot, state));
    renderer.onTick(state, step(state, inputs));
  }
  renderer.draw(1);
  renderer.dispose();
}

async function stageSetup(stage: number) {
  const level = await loadStage(stage);
  const seats = [{ ...freshSeat(level, 'normal'), lives: 9 }];
  return { edition: LATEST_EDITION, level, seed: 1, overrides: {}, difficulty: 'normal', stage, seats };
}

const runSetup = (seed: number, battle: number) =>
  battleSetup(seed, battle, { elite: battle % 5 > 0, seats: [{ lives: 9 }] });

/** A column for each scenery: a stage, its boss, a late battle of a run, and a run's boss on the turned field. The last row has fog, a ghost, two of the busiest builds and the editor's palette. */
export async function drawSheet(seed: number) {
  document.body.style.cssText = `display: grid; grid-template-columns: repeat(5, 390px); gap: 8px; margin: 0; background: #2c4cc4`;
  for (const chapter of SCENERIES)
    addPicture(await stageSetup(7 * chapter + 1 + (seed % 6)), chapter, 1100, [390, 390]);
  for (const chapter of SCENERIES) addPicture(await stageSetup(7 * chapter + 7), chapter, 560, [390, 390]);
  for (const chapter of SCENERIES) addPicture(runSetup(seed + chapter, 11 + (chapter % 4)), chapter, 1000, [390, 624]);
  for (const chapter of SCENERIES)
    addPicture(runSetup(seed + chapter, 5 + 5 * (chapter % 3)), chapter, 900, [390, 244]);

  const foggy = runSetup(seed, 7);
  foggy.run.figures = { ...foggy.run.figures, sight: 8 };
  addPicture(foggy, 1, 500, [390, 624]);
  const ghost = { name: 'Ghost', seats: [0], poseAt: () => ({ x: 400, y: 500, facing: 1 }) };
  addPicture(await stageSetup(23), 3, 300, [390, 390], { ghost });
  for (const chapter of [2, 3]) {
    addPicture(battleSetup(seed + chapter, 13, { seats: [{ upgrades: BUSIEST, lives: 9 }] }), chapter, 700, [390, 624]);
  }
  const palette = document.body.appendChild(document.createElement('div'));
  for (const terrain of TERRAINS.keys()) {
    paintTerrain(
      palette.appendChild(Object.assign(document.createElement('canvas'), { width: 64, height: 64 })),
      terrain,
    );
  }
}
