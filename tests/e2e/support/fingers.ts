import type { Locator, Page } from '@playwright/test';

type Point = { x: number; y: number };
type Target = Point | Locator;

export async function centreOf(locator: Locator): Promise<Point> {
  await locator.waitFor();
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const pointOf = async (target: Target) => ('x' in target ? target : centreOf(target));

/** Real multi-touch. Each finger has a number, and goes to a point or to the centre of an element. */
export async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const held = new Map<number, Point & { id: number }>();

  async function place(type: 'touchStart' | 'touchMove', id: number, target: Target) {
    held.set(id, { ...(await pointOf(target)), id });
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...held.values()] });
  }
  const down = (id: number, target: Target) => place('touchStart', id, target);
  const move = (id: number, target: Target) => place('touchMove', id, target);

  async function up(id: number) {
    const finger = held.get(id)!;
    held.delete(id);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  }

  /** The system takes the touch away, which ends every finger at once. */
  async function cancel() {
    held.clear();
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** With a spare finger, so that the others stay down. */
  async function tap(target: Target) {
    const id = Math.max(-1, ...held.keys()) + 1;
    await down(id, target);
    await up(id);
  }

  /** In several moves, as a thumb makes. */
  async function swipe(target: Target, dx: number, dy: number) {
    const { x, y } = await pointOf(target);
    await down(0, { x, y });
    for (const part of [0.1, 0.3, 0.6, 1]) await move(0, { x: x + dx * part, y: y + dy * part });
    await up(0);
  }

  return { down, move, up, cancel, tap, swipe };
}
