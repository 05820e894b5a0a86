import type { Page } from '@playwright/test';
import { inAnyLanguage } from './words.ts';

export interface PressLog {
  /** Buttons pressed by the second tap of a double tap, or by firing, on a screen that the first was not meant for. */
  strays: string[];
  /** Whether the player said yes to a question or pressed Restart, or a battle ended. */
  removal: boolean;
}

/** Runs in the page. The log is in the session's storage, so that it outlasts a reload. */
function defineLog(restartWords: string) {
  const RESTART = new RegExp(`${restartWords}$`);
  /** Well within what the game takes for one run of presses, so that a slow machine raises no false alarm. */
  const GAP_MS = 250;
  const RADIUS = 10;
  const note = (entry: string) => (sessionStorage.pressLog = `${sessionStorage.pressLog ?? ''}${entry}\n`);
  const place = () =>
    [(window as any).tankBattle?.inspect().screen, document.querySelector('dialog[open]')?.ariaLabel].join(' ').trim();

  let last = { at: -Infinity, x: 0, y: 0, code: '', origin: '', count: 0 };
  let isStray = false;

  function press({ x = 0, y = 0, code = '' }: Partial<PointerEvent & KeyboardEvent>) {
    const at = performance.now();
    const goesOn = at - last.at < GAP_MS && code === last.code && Math.hypot(x - last.x, y - last.y) < RADIUS;
    last = { at, x, y, code, origin: goesOn ? last.origin : place(), count: goesOn ? last.count + 1 : 1 };
    const isFiring = last.origin === 'battle';
    isStray = last.origin !== place() && place() !== 'battle' && (isFiring || (!code && last.count === 2));
  }
  addEventListener('pointerdown', press, true);
  addEventListener('keydown', press, true);

  // The game stops the clicks that it refuses before they get this far.
  document.addEventListener(
    'click',
    ({ target }) => {
      const button = (target as Element).closest('button');
      if (!button) return;
      if (isStray) note(`“${button.ariaLabel ?? button.textContent}” on ${place()}, from ${last.origin}`);
      if (button.dataset.testid === 'confirm' || RESTART.test(button.textContent)) note('removal');
    },
    true,
  );

  new MutationObserver(() => {
    if (document.querySelector('.banner:is(.won, .lost), dialog.result, .battle .run-ending')) note('removal');
  }).observe(document, { childList: true, subtree: true });
}

export const installPressLog = (page: Page) => page.addInitScript(defineLog, inAnyLanguage(/^Restart$/).source);

/** What has happened since the last call. */
export async function takePressLog(page: Page): Promise<PressLog> {
  const entries = await page.evaluate(() => {
    const { pressLog = '' } = sessionStorage;
    sessionStorage.pressLog = '';
    return pressLog.split('\n').filter(Boolean) as string[];
  });
  return { strays: entries.filter((entry) => entry !== 'removal'), removal: entries.includes('removal') };
}
