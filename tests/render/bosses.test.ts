import { expect, test } from 'vitest';
import { BOSS_KINDS } from '../../src/game/kinds.ts';
import { TANK } from '../../src/game/units.ts';
import { STAGINGS } from '../../src/render/overlays/boss-pose.ts';
import { sweptArea } from '../../src/render/overlays/boss-signals.ts';
import { scene } from '../game/scene.ts';

test.each(BOSS_KINDS)('the portrait of the %s has as many turrets as it fights with', (boss) => {
  const { tanks } = scene('..... '.repeat(5) + '^.... ....H', { level: { boss } });
  expect(STAGINGS[boss].turrets ?? []).toHaveLength(tanks.filter(({ kind }) => kind === 'turret').length);
});

test.each([
  ['straight', 0, 5, 2 * 7],
  ['slanted', -3, 3, 4 + 2 * 2 * 3],
])('a %s lane covers exactly the ground that the boss will', (_, across, down, tanks) => {
  const outline = sweptArea({ x: 0, y: 0 }, { x: across * TANK, y: down * TANK });
  const area =
    outline.reduce((sum, { x, y }, at) => sum + outline.at(at - 1)!.x * y - x * outline.at(at - 1)!.y, 0) / 2;
  expect(area / TANK ** 2).toBe(tanks);
});
