import type { App } from './app.ts';

/**
 * A part that loads on demand can be gone, when the site was updated under this page. A reload then brings the new
 * game, and leaving the page stores the battle. With no site to reload from, the page stays and says so.
 */
export function recoverFromMissingChunks(app: App): void {
  addEventListener('vite:preloadError', async () => {
    const entry = document.querySelector('script[type=module]')!.getAttribute('src')!;
    const page = await fetch('./', { cache: 'no-store' })
      .then((response) => (response.ok ? response.text() : entry))
      .catch(() => entry);
    if (page.includes(entry)) app.notify(app.text.cannotLoad, 'alert');
    else location.reload();
  });
}
