import { expect, test } from 'vitest';
import { DASH } from '../../src/game/input.ts';
import { CELL } from '../../src/game/units.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { decodeReplayLink, encodeReplayLink } from '../../src/replay/encoding.ts';
import { traceGhost } from '../../src/replay/ghost.ts';
import { recordBattle, setupOf } from './battles.ts';

test('a dash comes through a replay’s link, and its ghost makes it too', async () => {
  const run = { battle: 1, scenery: 0, figures: { dashRecharge: 150 } };
  const setup = { ...setupOf(await loadStage(1), 1, 'normal'), run };
  let tick = 0;
  const recorded = recordBattle(setup, 80, () => [tick++ === 60 ? DASH : 0]);

  const replay = await decodeReplayLink(await encodeReplayLink(recorded));
  const { ghost } = await traceGhost(
    replay,
    { name: '', seats: [0] },
    () => 0,
    () => undefined,
  );
  expect(ghost.poseAt(0, 60)!.y - ghost.poseAt(0, 80)!.y).toBe(3 * CELL);
});
