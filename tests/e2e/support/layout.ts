import { expect, type CDPSession, type Page } from '@playwright/test';
import axe from 'axe-core';
import type { Language } from '../../../src/text/languages.ts';
import { switchLanguage } from './language.ts';

/** The game's own, and what may stand in until it arrives. Every desktop system has one of each pair. */
const FONTS = {
  own: '',
  wide: 'Verdana, "DejaVu Sans", sans-serif',
  narrow: '"Arial Narrow", "Liberation Sans Narrow", sans-serif',
};

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export interface Display {
  width: number;
  height: number;
  font: keyof typeof FONTS;
  /** The browser's text size, in per cent. */
  text: number;
  insets: typeof NO_INSETS;
}

/** A screen held upright and sideways. The common phone has a notch. */
function bothWays(narrow: number, long: number, font: Display['font'], text = 100): Display[] {
  const insets = (notch) => ({ ...NO_INSETS, ...(narrow === 390 && notch) });
  return [
    { width: narrow, height: long, font, text, insets: insets({ top: 47, bottom: 34 }) },
    { width: long, height: narrow, font, text, insets: insets({ left: 47, right: 47, bottom: 21 }) },
  ];
}

const SMALLEST_PHONE = bothWays(320, 568, 'own');

/** From the smallest phone, through a folding phone and a tablet, to 4K. The tightest get the widest words. */
const DISPLAYS = [
  ...SMALLEST_PHONE,
  ...bothWays(320, 568, 'wide'),
  bothWays(375, 553, 'wide')[0]!,
  ...bothWays(390, 844, 'wide'),
  ...bothWays(360, 640, 'narrow'),
  ...bothWays(673, 841, 'own'),
  ...bothWays(820, 1180, 'own'),
  ...bothWays(2160, 3840, 'own'),
  ...bothWays(320, 568, 'wide', 200),
  ...bothWays(390, 844, 'wide', 200),
  bothWays(800, 1280, 'own', 200)[1]!,
];

type Check = (display: Display) => Promise<string[]>;

const sessions = new WeakMap<Page, CDPSession>();

/** Shows the page on each display, and gives what `check` finds wrong on any. */
export async function onEveryDisplay(page: Page, check: Check, displays = DISPLAYS): Promise<string[]> {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const devtools = sessions.get(page)!;
  const device = await page.evaluate(async () => {
    // A tapped button stays pressed, and so smaller, for a moment.
    while (document.querySelector('button:active')) await new Promise(requestAnimationFrame);
    return { deviceScaleFactor: devicePixelRatio, mobile: navigator.maxTouchPoints > 0 };
  });

  // Resizing the real window and painting it would take most of the time, and only the layout is checked.
  async function show({ width, height, font, text, insets }: Display, opacity = '0') {
    await Promise.all([
      devtools.send('Emulation.setSafeAreaInsetsOverride', { insets }),
      devtools.send('Page.setFontSizes', { fontSizes: { standard: 0.16 * text } }),
      devtools.send('Emulation.setDeviceMetricsOverride', { ...device, width, height, dontSetVisibleSize: true }),
      page.evaluate(
        async ({ size, fontFamily, opacity }) => {
          Object.assign(document.documentElement.style, { fontFamily, opacity });
          do await new Promise(requestAnimationFrame);
          while (!matchMedia(size).matches);
          await document.fonts.ready;
          // Resize observers run after a frame's callbacks, so the next frame is the first with everything in place.
          await new Promise(requestAnimationFrame);
        },
        { size: `(width: ${width}px) and (height: ${height}px)`, fontFamily: FONTS[font], opacity },
      ),
    ]);
  }

  const faults: string[] = [];
  for (const display of displays) {
    await show(display);
    const { width, height, font, text } = display;
    for (const fault of await check(display)) faults.push(`${width}×${height}, ${font} font at ${text}%: ${fault}`);
  }
  await show({ ...page.viewportSize()!, font: 'own', text: 100, insets: NO_INSETS }, '');
  return faults;
}

/** Call before the page loads. Its pictures are then stretched to each display, and not painted anew. */
export const paintPicturesOnce = (page: Page) =>
  page.addInitScript(() => {
    window.ResizeObserver = class extends ResizeObserver {
      constructor(callback) {
        super((entries, observer) => {
          callback(entries, observer);
          for (const { target } of entries) if (target instanceof HTMLCanvasElement) observer.unobserve(target);
        });
      }
    };
  });

/** Controls that are too small, cut off, out of the safe area or on top of each other, and words that run off the side. */
export function layoutFaults(page: Page, display: Display): Promise<string[]> {
  return page.evaluate(({ insets: safe, text }) => {
    const isShown = (element: Element) =>
      !element.closest('[inert], .unseen') &&
      element.checkVisibility({ visibilityProperty: true }) &&
      ![element, element.parentElement!].some((part) => getComputedStyle(part).clipPath.startsWith('inset'));
    const isOffTheSide = (box: DOMRect) => box.left < safe.left - 0.5 || box.right > innerWidth - safe.right + 0.5;

    // At the usual text size only a page's body may scroll. Larger text may make anything scroll.
    function scrollerOf(element: Element) {
      if (text === 100) return element.closest('.page-body');
      for (let part: Element | null = element; part; part = part.parentElement) {
        const { position, overflowY } = getComputedStyle(part);
        if (position === 'sticky') break;
        if (part !== element && overflowY === 'auto') return part;
      }
      return null;
    }

    const controls = [
      ...document.querySelectorAll<HTMLElement>('button, a, summary, input, select, [role=button], h1, h2'),
    ]
      .filter(isShown)
      .map((control) => ({ control, box: control.getBoundingClientRect(), scroller: scrollerOf(control) }));
    const ofControls = controls.flatMap(({ control, box, scroller }, index) => {
      const isTarget = !control.matches('h1, h2');
      const top = box.top + (scroller?.scrollTop ?? 0);
      const faults = {
        'is too small': isTarget && Math.min(box.width, box.height) < 43.9,
        'is off the side': isOffTheSide(box),
        'is off the top or bottom': top < safe.top - 0.5 || (!scroller && box.bottom > innerHeight - safe.bottom + 0.5),
        'has no room to scroll in': scroller && scroller.clientHeight < 88,
        'has its text cut off': (isTarget || text === 100) && control.scrollWidth > control.clientWidth + 1,
        'overlaps another': controls.slice(0, index).some(
          (other) =>
            other.scroller === scroller &&
            // A passing message may cover a heading.
            !(control.closest('.toast') && other.control.matches('h1, h2')) &&
            Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 1 &&
            Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 1,
        ),
      };
      const name = control.ariaLabel || control.textContent || control.outerHTML;
      return Object.entries(faults).flatMap(([fault, found]) => (found ? [`“${name}” ${fault}`] : []));
    });

    const ofWords = [...document.querySelectorAll('#app :is(p, li, label, td, th, dd, .card, dialog)')]
      .filter(isShown)
      .filter((part) => isOffTheSide(part.getBoundingClientRect()) || part.scrollWidth > part.clientWidth + 1)
      .map((part) => `“${part.textContent.slice(0, 40)}” runs out of its box`);
    return [...new Set([...ofControls, ...ofWords])];
  }, display);
}

/** Words that a box too narrow for them has broken in two or cut short. Chinese may break anywhere. */
function brokenWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults: string[] = [];
    const texts = document.createTreeWalker(document.getElementById('app')!, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      const holder = text.parentElement!;
      if (holder.closest('[inert], .unseen, textarea') || !holder.checkVisibility({ visibilityProperty: true }))
        continue;
      // A player's name and a link may be of any length.
      if (/W{16}|:\/\//.test(text.data)) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
          faults.push(`“${word}” is broken across lines`);
      }
      const { textOverflow, webkitLineClamp, fontSize } = getComputedStyle(holder);
      const isCutShort =
        (textOverflow === 'ellipsis' && holder.scrollWidth > holder.clientWidth + 1) ||
        (webkitLineClamp !== 'none' && holder.scrollHeight > holder.clientHeight + parseFloat(fontSize) / 2);
      if (isCutShort) faults.push(`“${text.data}” is cut short`);
    }
    return faults;
  });
}

export async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // A toast fades even with reduced motion, and its contrast counts once it is fully shown.
    document.querySelector<HTMLElement>('.toast')?.style.setProperty('opacity', '1', 'important');
    return (window as any).axe.run({ resultTypes: ['violations'] });
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The screen on show fits every display and has no accessibility violation. Use it with reduced motion, so that nothing is mid-fade. */
export async function expectSoundScreen(page: Page, name: string): Promise<void> {
  expect.soft(await axeViolations(page), name).toEqual([]);
  expect.soft(await onEveryDisplay(page, (display) => layoutFaults(page, display)), name).toEqual([]);
}

interface Languages {
  /** Checked on every display, and for accessibility. */
  thorough: Language[];
  /** Checked on the smallest phone. */
  brief: Language[];
}

/** Changes the language of the screen on show to each in turn, then back to the first, and gives what is wrong in any. */
export async function inLanguages(page: Page, { thorough, brief }: Languages, check: Check): Promise<string[]> {
  const withWords: Check = async (display) => [
    ...(await check(display)),
    ...(SMALLEST_PHONE.includes(display) ? await brokenWords(page) : []),
  ];
  const faults: string[] = [];
  const languages = [...thorough, ...brief];
  for (const language of languages) {
    await switchLanguage(page, language);
    const found = thorough.includes(language)
      ? [...(await axeViolations(page)), ...(await onEveryDisplay(page, withWords))]
      : await onEveryDisplay(page, withWords, SMALLEST_PHONE);
    faults.push(...found.map((fault) => `${language}, ${fault}`));
  }
  await switchLanguage(page, languages[0]!);
  return faults;
}
