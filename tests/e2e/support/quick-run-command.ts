// The real command, but for one thing: each Expedition begins on the next level that the build names.
// That battle has no waves, objective or spotter, a base of one hit, and tanks that take ten.
import { readLevelText } from '../../../src/levels/text.ts';
import { ROOM_MODES } from '../../../src/server/rooms/room-modes.ts';

declare const FIRST_BATTLES: string[];

let runs = 0;
const { start } = ROOM_MODES.expedition;
ROOM_MODES.expedition.start = async (options) => {
  const plan = await start(options);
  plan.setup.level = readLevelText(FIRST_BATTLES[runs++ % FIRST_BATTLES.length]!);
  const { battle, scenery, figures } = plan.setup.run!;
  plan.setup.run = { battle, scenery, figures: { ...figures, baseHits: 1, extraPlayerHits: 9, spotterTicks: 0 } };
  return plan;
};
await import('../../../src/cli/main.ts');
