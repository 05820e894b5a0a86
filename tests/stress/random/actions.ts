import { setTimeout } from 'node:timers/promises';
import { expect, type CDPSession, type Page } from '@playwright/test';
import { randomBelow } from '../../../src/game/random.ts';
import { setHidden } from '../../e2e/support/battle.ts';
import { ENTRANCES } from './entrances.ts';
import { fastForward } from './fast-forward.ts';
import { aimAt, scan, type Scan, type Target } from './page-scan.ts';
import { HASHES, KEYS, SIZES, WORDS } from './sample-inputs.ts';

export interface Run {
  page: Page;
  devtools: CDPSession;
  random: number;
  /** What was on screen as the action began. */
  seen: Scan;
  /** How often each control has been used, by place and label. */
  uses: Map<string, number>;
  offline: boolean;
  log: string[];
  trustSaves(): Promise<void>;
}

type Point = { x: number; y: number };

/** More than there are screens to lie on top of each other. */
const MOST_STEPS_HOME = 60;
/** In a room, Back only opens and closes the menu or question that leaves it. Taps take over after this many. */
const MOST_BACKS = 8;

export const pick = <T>(run: Run, items: readonly T[]) => items[randomBelow(run, items.length)]!;
const share = (run: Run) => randomBelow(run, 1000) / 1000;

export function pickByWeight<T>(run: Run, items: readonly T[], weightOf: (item: T) => number): T | undefined {
  let left = share(run) * items.reduce((sum, item) => sum + weightOf(item), 0);
  return items.find((item) => (left -= weightOf(item)) < 0);
}

const within = (run: Run, { x, y, width, height }: Point & { width: number; height: number }) => ({
  x: x + share(run) * width,
  y: y + share(run) * height,
});
const anywhere = (run: Run) => within(run, { x: 0, y: 0, ...run.page.viewportSize()! });
const centreOf = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

/** Prefers what has been used least, which is how the run finds its way into every corner. */
async function chooseBox(run: Run, kinds: Target['kind'][], purpose = ''): Promise<DOMRect | null> {
  const { place, targets } = run.seen;
  const keyOf = ({ label }: Target) => `${purpose}${place}: ${label.replace(/\d+/g, '')}`;
  const alike = (target: Target) => targets.filter((other) => keyOf(other) === keyOf(target)).length;
  const target = pickByWeight(
    run,
    targets.filter((each) => kinds.includes(each.kind)),
    (each) => (each.isExit ? 0.5 : 1) / alike(each) / (1 + (run.uses.get(keyOf(each)) ?? 0)),
  );
  if (!target) return null;
  run.uses.set(keyOf(target), (run.uses.get(keyOf(target)) ?? 0) + 1);
  run.log.push(`  on ${target.label}`);
  return aimAt(run.page, targets.indexOf(target));
}

const tapAt = ({ page }: Run, { x, y }: Point) => page.touchscreen.tap(x, y);

async function tap(run: Run) {
  const box = await chooseBox(run, ['press']);
  await tapAt(run, box ? centreOf(box) : anywhere(run));
}

/** The second tap comes at once, or about when a thumb's would, by which time the next screen is usually there. */
async function doubleTap(run: Run) {
  const box = await chooseBox(run, ['press'], 'double tap ');
  const point = box ? centreOf(box) : anywhere(run);
  await tapAt(run, point);
  await setTimeout(pick(run, [0, 60, 120]));
  await tapAt(run, point);
}

/** A scroll, up or down and a little askew, by a thumb that happens to land on a control. */
async function swipe(run: Run) {
  // Sliders are few among the buttons, and the likeliest to mistake it.
  const slider = share(run) < 0.6 && (await chooseBox(run, ['slider'], 'swipe '));
  const box = slider || (await chooseBox(run, ['press', 'text'], 'swipe '));
  if (!box) return;
  const { x, y } = within(run, { x: box.x + 8, y: box.y + 8, width: box.width - 16, height: box.height - 16 });
  const [dx, dy] = [pick(run, [-30, 0, 30]), pick(run, [-90, 90])];
  for (const part of [0, 0.3, 0.6, 1]) {
    const touchPoints = [{ x: x + dx * part, y: y + dy * part }];
    await run.devtools.send('Input.dispatchTouchEvent', { type: part ? 'touchMove' : 'touchStart', touchPoints });
  }
  await run.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Fires, by thumb or key, until the battle ends or something pauses it, and goes on firing at what comes up. */
async function keepFiring(run: Run) {
  const { page } = run;
  const { width, height } = page.viewportSize()!;
  // Where a dialog's buttons will be.
  const point = within(run, { x: width * 0.4, y: height * 0.45, width: width * 0.3, height: height * 0.3 });
  const key = pick(run, ['', '', 'Space', 'Enter']);
  const fire = () => (key ? page.keyboard.press(key) : tapAt(run, point));
  for (let shots = pick(run, [2, 15]); shots > 0 && (await scan(page)).screen === 'battle'; shots--) {
    await fire();
    await (shots > 1 ? fastForward(page, 1) : hide(run));
  }
  for (let shots = 0; shots < 5; shots++) await Promise.all([fire(), setTimeout(80)]);
}

/** With one finger or two, which now and then the system takes away. */
async function drag(run: Run) {
  const box = await chooseBox(run, ['surface', 'slider']);
  const fingers = Array.from({ length: pick(run, [1, 1, 1, 2]) }, (_, id) => id);
  for (const type of ['touchStart', 'touchMove', 'touchMove'] as const) {
    const touchPoints = fingers.map((id) => ({ id, ...(box ? within(run, box) : anywhere(run)) }));
    await run.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await fastForward(run.page, 0.5);
  const type = pick(run, ['touchEnd', 'touchEnd', 'touchCancel'] as const);
  await run.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [] });
  // Two fingers may zoom a menu, and then every tap would miss.
  await run.devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
}

/** A thumb slides onto the dash from Fire, or taps where it is. Where there is none, its key is pressed. */
async function dash(run: Run) {
  const [fire, button] = await run.page.evaluate(() =>
    ['.fire', '.dash'].map((part) => document.querySelector(part)?.getBoundingClientRect().toJSON()),
  );
  if (!button?.width) return run.page.keyboard.press('ShiftLeft');
  const start = pick(run, [fire ?? button, button]);
  await run.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [centreOf(start)] });
  await run.devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [within(run, button)] });
  await fastForward(run.page, 0.5);
  await run.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function write(run: Run) {
  const box = await chooseBox(run, ['text']);
  if (!box) return tap(run);
  await tapAt(run, centreOf(box));
  await scan(run.page); // It takes the focus out of a field for an address.
  await run.page.keyboard.press('Control+KeyA');
  await run.page.keyboard.insertText(pick(run, WORDS));
}

async function pressKey(run: Run) {
  const key = pick(run, KEYS);
  run.log.push(`  ${key}`);
  await run.page.keyboard.press(key);
}

async function hide({ page }: Run) {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await setHidden(page, true);
  await setHidden(page, false);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
}

async function followLink(run: Run) {
  const hash = pick(run, HASHES);
  run.log.push(`  ${hash.slice(0, 20)}`);
  await run.page.evaluate((link) => void (location.hash = link), hash);
}

/** The system's Back. On the title it would leave the game. */
async function back({ page }: Run) {
  if ((await scan(page)).screen === 'title') return;
  // So it would in a room, once Backs with no touch between them have used up the history's entries.
  if (await page.evaluate(() => history.state?.depth === 0 && location.hash.startsWith('#room='))) return;
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener('popstate', () => window.setTimeout(done), { once: true });
        history.back();
      }),
  );
}

/** With the controls on screen alone, as in an installed game on an iPhone. */
async function tapExit(run: Run) {
  const { targets } = await scan(run.page);
  const exits = [...targets.keys()].filter((number) => targets[number]!.isExit);
  const box = exits.length > 0 && (await aimAt(run.page, pick(run, exits)));
  if (box) await tapAt(run, centreOf(box));
}

/** Mostly off, because each fade costs a dozen frames. */
const chooseMotion = (run: Run) =>
  run.page.emulateMedia({ reducedMotion: share(run) < 0.2 ? 'no-preference' : 'reduce' });

const goHomeBy = (stepOut: (run: Run) => Promise<void>) => async (run: Run) => {
  const way: string[] = [];
  const arrived = async () => {
    await (way.length < MOST_BACKS ? stepOut : tapExit)(run);
    way.push((await scan(run.page)).place);
    return way.at(-1) === 'title' || way.length === MOST_STEPS_HOME;
  };
  await expect.poll(arrived, { intervals: [50], timeout: 60_000 }).toBe(true);
  expect(way.at(-1), `the way out led through ${way.join(', ')}`).toBe('title');
};

/** Goes home, and from there by one of the `ENTRANCES` to its place. */
export const entering = (place: string) => ({
  name: `enter ${place}`,
  idle: false,
  async act(run: Run) {
    await goHomeBy(tapExit)(run);
    await ENTRANCES[place]!(run.page, run);
    await expect.poll(async () => (await scan(run.page)).place, { intervals: [50] }).toBe(place);
  },
});

/**
 * The only thing to tap in a battle is Pause, so other weights apply there, or no battle would ever end.
 * An `idle` action asks for nothing, so no setting or level may change with it.
 */
export const ACTIONS = [
  { name: 'tap', weight: 46, inBattle: 10, act: tap },
  { name: 'double tap', weight: 12, inBattle: 4, act: doubleTap },
  { name: 'swipe', weight: 14, inBattle: 1, idle: true, act: swipe },
  { name: 'keep firing', weight: 0, inBattle: 20, act: keepFiring },
  { name: 'dash', weight: 0, inBattle: 15, act: dash },
  { name: 'stray tap', weight: 3, act: (run: Run) => tapAt(run, anywhere(run)) },
  { name: 'drag', weight: 8, inBattle: 20, act: drag },
  { name: 'write', weight: 6, inBattle: 0, act: write },
  { name: 'key', weight: 6, act: pressKey },
  {
    name: 'wait',
    idle: true,
    weight: 3,
    inBattle: 50,
    act: (run: Run) => fastForward(run.page, run.seen.screen === 'battle' ? 30 : 1),
  },
  { name: 'rotate', idle: true, weight: 2, act: (run: Run) => run.page.setViewportSize(pick(run, SIZES)) },
  { name: 'motion', idle: true, weight: 1, act: chooseMotion },
  { name: 'hide', idle: true, weight: 2, act: hide },
  { name: 'Back', idle: true, weight: 3, act: back },
  { name: 'reload', idle: true, weight: 1.5, act: (run: Run) => run.page.reload() },
  {
    name: 'network',
    idle: true,
    weight: 1,
    act: (run: Run) => run.page.context().setOffline((run.offline = !run.offline)),
  },
  { name: 'link', idle: true, weight: 1.5, act: followLink },
  { name: 'home by Back', weight: 1.5, act: goHomeBy(back) },
  { name: 'home by tapping', weight: 1.5, act: goHomeBy(tapExit) },
];
