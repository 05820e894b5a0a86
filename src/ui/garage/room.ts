import { isOver } from '../../game/outcome.ts';
import type { Run } from '../../modes/runs/run.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import { watchSeats } from '../../storage/garage.ts';
import type { Saves } from '../../storage/saves.ts';

/** Counts the player's own seat in a room's battle, by what the server confirms. Returns what stops it. */
export function countInGarage(saves: Saves, match: OnlineMatch, runOf: () => Run | null): () => void {
  if (match.seat === null) return () => {};
  // The seed is the same after a reload or in another tab, so the battle counts once.
  const watch = (state = match.confirmed) => ({
    state,
    ...watchSeats(saves, state.setup.seed, state, match.localSeats, runOf),
  });
  let watcher = watch();
  function save() {
    // A snapshot takes the place of the state.
    if (watcher.state !== match.confirmed) watcher = watch();
    watcher.onSave();
  }
  match.onConfirmed = (events) => {
    if (watcher.state === match.confirmed) watcher.onTick(events);
    else save();
    if (isOver(match.confirmed) || events.some(({ type }) => type === 'battleDecided')) save();
  };
  document.addEventListener('visibilitychange', save);
  return () => {
    document.removeEventListener('visibilitychange', save);
    match.onConfirmed = undefined;
    save();
  };
}
