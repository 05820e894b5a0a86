import { deflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';

interface Inspection {
  screen: string;
  battle?: {
    tick: number;
    enemiesLeft: number;
    shotsFired: number;
    level: string;
    tanks: {
      id: number;
      side: 'player' | 'enemy';
      kind: string;
      aiming: boolean;
      x: number;
      y: number;
      facing: 'up' | 'down' | 'left' | 'right';
    }[];
  };
}

/** What is on screen, in a page opened with `?inspect`. Waits for the game to start. */
export async function inspect(page: Page): Promise<Inspection> {
  // By a timer, because a test may have taken over the page's frames.
  const inspection = await page.waitForFunction(() => (window as any).tankBattle?.inspect(), null, { polling: 30 });
  return inspection.jsonValue();
}

/** The address, for `page.goto`, of a level's preview with `?inspect` on. */
export function levelLink(text: string): string {
  return `./?inspect#level=${deflateRawSync(text).toString('base64url')}`;
}
