import type { App } from './app.ts';

/**
 * A part that loads on demand can be gone, when the site was updated under this page. A reload then brings the new
 * game, with the stored battle. With no newer site to reload from, the page stays and says so.
 * Returns the function that does that reload if it is due, and if nobody is driving.
 */
export function recoverFromMissingChunks(app: App): () => void {
  let outdated = false;
  addEventListener('vite:preloadError', async () => {
    const entry = document.querySelector('script[type=module]')!.getAttribute('src')!;
    const page = await fetch('./', { cache: 'no-store' })
      .then((response) => (response.ok ? response.text() : entry))
      .catch(() => entry);
    outdated = !page.includes(entry);
    if (outdated) app.redraw();
    else app.notify(app.text.cannotLoad, 'alert');
  });
  return () => outdated && !app.battle?.controls && app.saves.flush().then(() => location.reload());
}
