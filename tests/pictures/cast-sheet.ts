// Runs in the browser: every portrait, large and at the size that a phone shows.
import { COMMANDERS, SHOPKEEPER } from '../../src/render/art/cast/commanders.ts';
import { paintCharacter } from '../../src/render/art/cast/parts.ts';
import { PILOTS } from '../../src/render/art/cast/pilots.ts';

export function drawSheet() {
  for (const side of [200, 56]) {
    for (const portrait of [...Object.values(PILOTS), ...Object.values(COMMANDERS), SHOPKEEPER]) {
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
      canvas.style.margin = '4px';
      paintCharacter(document.body.appendChild(canvas), portrait);
    }
  }
}
