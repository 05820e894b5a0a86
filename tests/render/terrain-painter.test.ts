import { expect, test } from 'vitest';
import { TREE } from '../../src/game/terrain.ts';
import { treePart } from '../../src/render/terrain-painter.ts';
import { scene } from '../game/scene.ts';

test('four trees in a square make a big one, and the rest stay small', () => {
  const { field } = scene('TTT..... TTT.TT.. .T..TTT. .....TT. ^....... ........', { zoomed: true });
  const parts = field.cells.map((terrain, index) => (terrain === TREE ? treePart(field, index % 8, index >> 3) : '.'));
  expect(parts.join('').match(/.{8}/g)?.slice(0, 4)).toEqual(['014.....', '234.01..', '.4..234.', '.....44.']);
});
