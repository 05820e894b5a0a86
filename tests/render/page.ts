// What the browser tests of the renderer can reach, as `window.lab`.
import { copyState, restoreBattle, snapshotOf } from '../../src/game/battle.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { TANK_KINDS } from '../../src/game/kinds.ts';
import { step } from '../../src/game/step.ts';
import type { State } from '../../src/game/state.ts';
import { createAtlas } from '../../src/render/atlas.ts';
import { paintTank } from '../../src/render/portrait.ts';
import { createRenderer } from '../../src/render/renderer.ts';
import { paintLevel } from '../../src/render/thumbnail.ts';

function pixelsOf(canvas: HTMLCanvasElement, x = 0, y = 0, width = canvas.width, height = canvas.height) {
  return canvas.getContext('2d')!.getImageData(x, y, width, height).data;
}

/** How many colour channels differ. */
const differences = (a: Uint8ClampedArray, b: Uint8ClampedArray) => a.filter((value, at) => value !== b[at]).length;

/** Shows a battle with cells of `cell` pixels. */
function open(state: State, cell = 16, reducedMotion = false) {
  // A state comes to the page as a copy, and the rules tell "no upgrades" by identity.
  state.rules = restoreBattle(snapshotOf(state)).rules;
  const canvas = document.createElement('canvas');
  const renderer = createRenderer(canvas);
  renderer.show(state, { localSeats: [0], chapter: 0, reducedMotion });
  renderer.fit(state.field.columns * cell, state.field.rows * cell, 1);

  function run(ticks: number, input = 0) {
    for (let tick = 0; tick < ticks; tick++) renderer.onTick(state, step(state, [input]));
    renderer.draw(1);
  }
  return { canvas, renderer, run };
}

const lab = {
  createAtlas,
  bossOf,
  open,
  pixelsOf,
  differences,
  copyState,
  paintTank,
  paintLevel,
  TANK_KINDS,
};
export type Lab = typeof lab;
Object.assign(window, { lab });
