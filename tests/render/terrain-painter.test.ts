import { expect, test } from 'vitest';
import { TREE } from '../../src/game/terrain.ts';
import { edgesOf, treePart } from '../../src/render/terrain-painter.ts';
import { scene } from '../game/scene.ts';

test('four trees in a square make a big one, and the rest stay small', () => {
  const { field } = scene('TTT..... TTT.TT.. .T..TTT. .....TT. ^....... ........', { zoomed: true });
  const parts = field.cells.map((terrain, index) => (terrain === TREE ? treePart(field, index % 8, index >> 3) : '.'));
  expect(parts.join('').match(/.{8}/g)?.slice(0, 4)).toEqual(['014.....', '234.01..', '.4..234.', '.....44.']);
});

test('a wall is outlined only where it ends, and a shot gives its neighbour a new edge', () => {
  const { field } = scene('###@.. ###... ###... ...... ^..... ......', { zoomed: true });
  expect(edgesOf(field, 1, 1)).toBe(0);
  // A digit for each piece, the last first: 1 is up, 2 right, 4 down and 8 left.
  expect(edgesOf(field, 2, 0)).toBe(0x2031);
  field.pieces[2 * field.columns + 1] = 0b1110;
  expect(edgesOf(field, 1, 1)).toBe(0x0400);
});
