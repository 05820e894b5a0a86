// The real command, but for one thing: an Expedition's first battle is on the level that the build names.
import { readLevelText } from '../../../src/levels/text.ts';
import { ROOM_MODES } from '../../../src/server/rooms/room-modes.ts';

declare const FIRST_BATTLE: string;

const { start } = ROOM_MODES.expedition;
ROOM_MODES.expedition.start = async (options) => {
  const plan = await start(options);
  return { ...plan, setup: { ...plan.setup, level: readLevelText(FIRST_BATTLE) } };
};
await import('../../../src/cli/main.ts');
