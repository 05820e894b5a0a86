import { effect, signal } from '@preact/signals';
import type { App } from './app.ts';

/**
 * A part that loads on demand can be gone, when the site was updated under this page. A reload then brings the new
 * game, with the stored battle. With no newer site to reload from, the page stays and says so.
 * The reload waits until nobody is driving.
 */
export function recoverFromMissingChunks(app: App): void {
  const outdated = signal(false);
  addEventListener('vite:preloadError', async () => {
    const entry = document.querySelector('script[type=module]')!.getAttribute('src')!;
    const page = await fetch('./', { cache: 'no-store' })
      .then((response) => (response.ok ? response.text() : entry))
      .catch(() => entry);
    outdated.value = !page.includes(entry);
    if (!outdated.value) app.notify(app.text.cannotLoad, 'alert');
  });
  effect(() => {
    if (outdated.value && !app.battle?.controls)
      void app.saves.flush().then(() => app.battle?.controls || location.reload());
  });
}
