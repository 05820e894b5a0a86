import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isWallBroken } from '../../src/game/base.ts';
import { createBattle, freshSeat, snapshotOf } from '../../src/game/battle.ts';
import { checksum } from '../../src/game/checksum.ts';
import { nearestSpot } from '../../src/game/geometry.ts';
import { handOver } from '../../src/game/handover.ts';
import { FIRE, NO_INPUT } from '../../src/game/input.ts';
import { tankOf } from '../../src/game/queries.ts';
import { PLAYER_APPEAR_TICKS } from '../../src/game/spawning.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { BRICK, GROUND, indexOf, setTerrain } from '../../src/game/terrain.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { createOnlineMatch } from '../../src/online/online-match.ts';
import { createTiming } from '../../src/online/timing.ts';
import { decodeServerMessage, encodeServerMessage } from '../../src/protocol/messages.ts';
import { setupOf } from '../replay/battles.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';

const level = await loadStage(1);
const IDLE = [NO_INPUT, NO_INPUT];

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** What the first seat's page reads when the server sends it this state. */
function syncOf(state: State) {
  const sync = { battle: 1, mode: 'expedition', seat: 0, snapshot: snapshotOf(state), recording: null } as const;
  return decodeServerMessage(encodeServerMessage({ type: 'sync', sync }))!.sync;
}

/** The server's state, once both players have appeared, and before any enemy has. */
function battleOf(seats: object[], edition = LATEST_EDITION): State {
  const state = createBattle({ ...setupOf(level, 1, 'normal', seats), edition });
  while (state.tick <= PLAYER_APPEAR_TICKS) step(state, IDLE);
  return state;
}

function follow(state: State) {
  const sent: string[] = [];
  const match = createOnlineMatch(syncOf(state), createTiming(), ({ type }) => sent.push(type));
  const frame = (input = NO_INPUT) => (vi.advanceTimersByTime(1000 / TICKS_PER_SECOND), match.tick([input]));
  return { match, sent, frame };
}

test('a wall that only a prediction broke is whole again after a seat is handed over', () => {
  const before = battleOf([{}, {}]);
  const { column, row } = nearestSpot(tankOf(before, 0)!);
  setTerrain(before.field, indexOf(before.field, { column, row: row - 1 }), BRICK);
  const { match, frame } = follow(before);
  for (let frames = 0; frames < 5; frames++) frame(FIRE);
  expect(match.state.field).not.toEqual(before.field);
  expect(match.confirmed.field).toEqual(before.field);

  match.restart(syncOf(handOver(before, 1, freshSeat(level, 'normal'))));
  frame();
  expect(match.state.field).toEqual(before.field);
});

test.each([
  ['stays', 0, false],
  ['leaves', 1, true],
])('when the mason’s owner %s, the page’s wall follows the server’s', (_, owner, isLeftBroken) => {
  // In this edition, masons mend on a timer.
  const before = battleOf(
    [0, 1].map((seat) => ({ upgrades: seat === owner ? ['mason', 'bunker'] : ['turbo'] })),
    3,
  );
  const { match, sent, frame } = follow(before);
  const { column, row } = level.base!;
  setTerrain(before.field, indexOf(before.field, { column, row: row - 1 }), GROUND);

  const server = handOver(before, 1, freshSeat(level, 'normal', { upgrades: ['twin'] }));
  match.restart(syncOf(server));
  expect(isWallBroken(match.confirmed)).toBe(true);
  for (let ticks = 0; ticks < TICKS_PER_SECOND; ticks++) {
    frame();
    step(server, IDLE);
    match.confirm(IDLE);
    match.verify(checksum(server));
  }
  expect([server, match.confirmed, match.state].map(isWallBroken)).toEqual(Array(3).fill(isLeftBroken));
  expect(sent).not.toContain('resync');
});
