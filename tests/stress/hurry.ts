import type { Page } from '@playwright/test';

/** Call before the page loads. Frames come as usual, and `hurry` can put more between them. */
export function allowHurry(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    const cancel = cancelAnimationFrame;
    const waiting = new Map<number, FrameRequestCallback>();
    let gained = 0;

    function run(id: number, now: number) {
      const callback = waiting.get(id);
      cancelAnimationFrame(id);
      callback?.(now + gained);
    }
    window.requestAnimationFrame = (callback) => {
      const id: number = request((now) => run(id, now));
      waiting.set(id, callback);
      return id;
    };
    window.cancelAnimationFrame = (id) => void (waiting.delete(id), cancel(id));
    (window as any).hurry = async (seconds: number) => {
      for (let frame = 0; frame < seconds * 10; frame++) {
        gained += 100;
        for (const id of Array.from(waiting.keys())) run(id, performance.now());
        await Promise.resolve();
      }
    };
  });
}

/** Lets this much of a battle pass at once. */
export const hurry = (page: Page, seconds: number) => page.evaluate((time) => (window as any).hurry?.(time), seconds);
