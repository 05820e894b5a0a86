import { planOf } from '../../../src/modes/runs/battles.ts';
import { runOf } from '../../../src/server/rooms/expedition.ts';
import { ROOM_MODES } from '../../../src/server/rooms/room-modes.ts';
import { afterWins } from '../../modes/walk-run.ts';

const { start } = ROOM_MODES.expedition;

/** What starts a room's Expedition at this battle. Whoever sets out late has an upgrade for each that they missed. */
export const startAtBattle =
  (battle: number): typeof start =>
  async (options) => {
    const run = runOf(await start(options));
    // Through the map's own doors, or the page would refuse the run.
    return planOf('expedition', { ...afterWins(run, battle - 1), members: run.members });
  };
