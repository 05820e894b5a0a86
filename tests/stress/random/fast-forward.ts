import type { Page } from '@playwright/test';

/**
 * Call before the page loads. It then gets ten frames a second, which is the fewest that keep a battle at full speed,
 * and `fastForward` can put more between them.
 */
export function installFastForward(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const FRAME_MS = 100;
    const waiting = new Map<number, FrameRequestCallback>();
    let requests = 0;
    let now = 0;

    function showFrame() {
      now += FRAME_MS;
      for (const [request, callback] of Array.from(waiting)) if (waiting.delete(request)) callback(now);
    }
    setInterval(showFrame, FRAME_MS);
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    (window as any).fastForward = async (seconds: number) => {
      for (let passed = 0; passed < seconds * 1000; passed += FRAME_MS) await showFrame();
    };
  });
}

/** Lets this much of a battle pass at once. */
export const fastForward = (page: Page, seconds: number) =>
  page.evaluate((time) => (window as any).fastForward?.(time), seconds);
