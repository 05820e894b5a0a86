import { signal } from '@preact/signals';
import type { LocalMatch } from '../../play/local-match.ts';
import type { BattleWatcher } from '../../play/session.ts';
import type { Saves } from '../../storage/saves.ts';
import { keepForReview } from '../../storage/unreviewed.ts';

/** What the Garage adds to a battle and its result. It is undefined until it has loaded. */
export const garageView = signal<typeof import('./battle.tsx')>();

export async function loadGarage(saves: Saves): Promise<void> {
  const view = await import('./battle.tsx');
  await view.openGarage(saves);
  garageView.value = view;
}

/** The first stage does without the Garage's code: its recording is stored, and reviewed once the battle is decided. */
export function watchBattle(saves: Saves, match: LocalMatch): BattleWatcher {
  let loading: Promise<void> | undefined;
  function onSave() {
    keepForReview(saves.store, match.save());
    // A failed fetch is not repeated: that would count as the player's second try, and reload the page.
    if (match.state.outcome && (!loading || garageView.value)) loading = loadGarage(saves).catch(() => {});
  }
  return garageView.value?.watchForGarage(saves, match) ?? { onSave };
}
