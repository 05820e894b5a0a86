// Runs in the browser: the campaign on the left, then square generated maps, then tall ones.
import { dealThemes, generateMap } from '../../src/levels/generator/generate.ts';
import { chapterOf, loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { paintLevel } from '../../src/render/thumbnail.ts';

const CELL_SIZE = 8;

function addPanel(columns: number, maps) {
  const panel = document.body.appendChild(document.createElement('div'));
  panel.style.cssText = `display: grid; grid-template-columns: repeat(${columns}, auto); gap: 8px; align-content: start`;
  for (const { level, scenery } of maps) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: level.columns * CELL_SIZE,
      height: level.rows * CELL_SIZE,
    });
    paintLevel(panel.appendChild(canvas), level, scenery);
  }
}

export async function drawSheet(firstSeed: number) {
  document.body.style.cssText = 'display: flex; gap: 48px; width: max-content; padding: 8px; background: #111';
  const stages = [];
  for (let stage = 1; stage <= STAGE_COUNT; stage++) {
    stages.push({ level: await loadStage(stage), scenery: chapterOf(stage) });
  }
  addPanel(6, stages);

  const sceneries = Array.from({ length: 45 }, (_, index) => Math.floor(index / 9));
  const themes = [...dealThemes(firstSeed, sceneries), 'bossField', 'bossRiver', 'bossField'];
  sceneries.push(0, 1, 3);
  for (const shape of ['square', 'tall'] as const) {
    const maps = sceneries.map((scenery, index) => ({
      level: generateMap({ seed: firstSeed + index, scenery, shape, theme: themes[index], barrels: index % 3 }),
      scenery,
    }));
    addPanel(shape === 'tall' ? 10 : 8, maps);
  }
}
