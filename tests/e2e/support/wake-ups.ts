import type { Page } from '@playwright/test';

/** Returns what counts the page's outstanding frame requests, timers and animations. */
export async function watchWakeUps(page: Page) {
  await page.addInitScript(() => {
    const pending = ((window as any).pending = new Set<string>());
    function track(start: string, stop: string, kind: string, repeats = false) {
      const [begin, end] = [window[start], window[stop]];
      window[start] = (callback, ...rest) => {
        const id = begin((time) => (repeats || pending.delete(kind + id), callback(time)), ...rest);
        pending.add(kind + id);
        return id;
      };
      window[stop] = (id) => (pending.delete(kind + id), end(id));
    }
    track('requestAnimationFrame', 'cancelAnimationFrame', 'frame ');
    track('setTimeout', 'clearTimeout', 'timer ');
    track('setInterval', 'clearInterval', 'timer ', true);
  });
  return () =>
    page.evaluate(
      () =>
        (window as any).pending.size +
        document.getAnimations().filter(({ playState }) => playState === 'running').length,
    );
}
