import { effect, signal } from '@preact/signals';
import type { App } from './app.ts';

/** Whether the site answers, and whether it still has the game that this page runs. */
async function checkSite(): Promise<'same' | 'newer' | 'unreachable'> {
  const entry = document.querySelector('script[type=module]')!.getAttribute('src')!;
  try {
    const response = await fetch('./', { cache: 'no-store' });
    if (!response.ok) return 'unreachable';
    return (await response.text()).includes(entry) ? 'same' : 'newer';
  } catch {
    return 'unreachable';
  }
}

/**
 * A part that loads on demand can fail to come. Many browsers then never ask for it again, and after an update it is
 * gone for good. Only a reload mends either, so one follows an update or a second try, if the site answers, once
 * nobody is driving. `wantedAddress` is the screen that is loading, if any.
 */
export function recoverFromMissingChunks(app: App, wantedAddress: () => string | undefined): void {
  const reloadTo = signal<{ address?: string } | null>(null);
  const failures = new Set<string>();
  // Two parts may share a file and fail together, so only what failed before the last press can be tried again.
  let earlierFailures: string[] = [];
  addEventListener('click', () => app.battle?.controls || (earlierFailures = [...failures]), true);

  async function recover(address: string | undefined, isRetry: boolean) {
    const site = await checkSite();
    if (site === 'newer' || (site === 'same' && isRetry)) reloadTo.value = { address };
    else app.notify(app.text.cannotLoad, 'alert', { label: app.text.tryAgain, run: () => recover(address, true) });
  }

  addEventListener('vite:preloadError', ({ payload }) => {
    const address = wantedAddress();
    const failure = address ?? payload.message;
    // What the game fetches by itself, such as music, is never a second try.
    void recover(address, earlierFailures.includes(failure) && navigator.userActivation?.isActive);
    failures.add(failure);
  });

  async function reload(address?: string) {
    await app.saves.flush();
    if (app.battle?.controls) return;
    if (address) history.replaceState(history.state, '', `#${address}`);
    location.reload();
  }
  effect(() => {
    if (reloadTo.value && !app.battle?.controls) void reload(reloadTo.value.address);
  });
}
