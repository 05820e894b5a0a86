import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** From the smallest phone, through a folding phone and a tablet, to 4K. Each is also tried the other way up. */
const SHAPES = [
  [320, 568],
  [390, 844],
  [673, 841],
  [820, 1180],
  [2160, 3840],
] as const;

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** Shows the page at every size, with a notch on the common phone, and gives what `check` finds wrong at any. */
export async function atEverySize(
  page: Page,
  check: (insets: typeof NO_INSETS) => Promise<string[]>,
): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const original = page.viewportSize()!;
  const faults: string[] = [];
  for (const [narrow, long] of SHAPES) {
    for (const upright of [true, false]) {
      const notch = upright ? { top: 47, bottom: 34 } : { left: 47, right: 47, bottom: 21 };
      const insets = { ...NO_INSETS, ...(narrow === 390 && notch) };
      const size = upright ? { width: narrow, height: long } : { width: long, height: narrow };
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.setViewportSize(size);
      await settle(page);
      for (const fault of await check(insets)) faults.push(`${size.width}×${size.height}: ${fault}`);
    }
  }
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: NO_INSETS });
  await page.setViewportSize(original);
  return faults;
}

/** Resize observers run after a frame's callbacks, so the second frame is the first with everything in place. */
const settle = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Controls that are too small, cut off, out of the safe area or on top of each other. */
export function controlFaults(page: Page, insets: typeof NO_INSETS): Promise<string[]> {
  return page.evaluate((safe) => {
    const controls = [...document.querySelectorAll<HTMLElement>('button, a, input, select, [role=button], h1, h2')]
      .filter((control) => !control.closest('[inert]') && control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => getComputedStyle(control).clipPath === 'none')
      .map((control) => ({ control, box: control.getBoundingClientRect(), list: control.closest('.page-body') }));

    return controls.flatMap(({ control, box, list }, index) => {
      const name = control.ariaLabel || control.textContent || control.outerHTML;
      const isTarget = !control.matches('h1, h2');
      const covered = controls
        .slice(0, index)
        .some(
          (other) =>
            other.list === list &&
            Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 1 &&
            Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 1,
        );
      const faults = {
        'is too small': isTarget && Math.min(box.width, box.height) < 43.9,
        'is off the side': box.left < safe.left - 0.5 || box.right > innerWidth - safe.right + 0.5,
        'is off the top or bottom': !list && (box.top < safe.top - 0.5 || box.bottom > innerHeight - safe.bottom + 0.5),
        'has its text cut off': control.scrollWidth > control.clientWidth + 1,
        'overlaps another': covered,
      };
      return Object.entries(faults).flatMap(([fault, found]) => (found ? [`“${name}” ${fault}`] : []));
    });
  }, insets);
}

export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as any).axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The screen on show fits every size and has no accessibility violation. Use it with reduced motion, so that nothing is mid-fade. */
export async function expectSoundScreen(page: Page, name: string): Promise<void> {
  expect.soft(await axeViolations(page), name).toEqual([]);
  expect.soft(await atEverySize(page, (insets) => controlFaults(page, insets)), name).toEqual([]);
}
