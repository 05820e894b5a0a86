// The real command, but for one thing: each Expedition begins at its last battle.
import { ROOM_MODES } from '../../../src/server/rooms/room-modes.ts';
import { startAtBattle } from '../../online/support/late-start.ts';

ROOM_MODES.expedition.start = startAtBattle(15);
await import('../../../src/cli/main.ts');
