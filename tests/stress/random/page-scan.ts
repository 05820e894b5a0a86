import type { Page } from '@playwright/test';
import { inAnyLanguage } from './words.ts';

export interface Target {
  label: string;
  kind: 'press' | 'text' | 'slider' | 'surface';
  isExit: boolean;
}

export interface Scan {
  /** The screen's name, with a note of its dialog or its kind of battle. Empty where there is no game on the page. */
  place: string;
  screen: string;
  /** In the order of `aimAt`'s numbers. */
  targets: Target[];
}

/** Runs in the page. It finds the controls by their roles alone, so a new screen needs no mention here. */
function defineScanner(exitWords: string) {
  const CONTROLS = 'button, a[href], summary, input, textarea, select, [role=button], canvas, .zone, [tabindex="0"]';
  const EXIT_ID = /^(back|pause|menu|cancel|leave|lobby)/;
  const EXIT_LABEL = new RegExp(`${exitWords}$`);
  const page = window as any;
  let elements: HTMLElement[] = [];

  const labelOf = (element: any): string =>
    (element.ariaLabel || element.labels?.[0]?.textContent || element.placeholder || element.textContent || '').trim();
  // Anything typed there would be taken for an address.
  const takesAddress = (element: any) =>
    element.matches('input:not([readonly])') &&
    /url|server|服务器/i.test([element.type, element.inputMode, element.dataset.testid, labelOf(element)].join());

  function describe(element: HTMLElement): Target {
    const isText = element.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [readonly])');
    const isSurface = element.matches('canvas, .zone, div[tabindex]');
    return {
      label: element.dataset.testid ?? (labelOf(element).slice(0, 30) || element.localName),
      kind: isText ? 'text' : element.matches('[type=range]') ? 'slider' : isSurface ? 'surface' : 'press',
      // A shop's Leave only leads on to the map.
      isExit:
        element.matches('button:not([data-testid=next])') &&
        (EXIT_ID.test(element.dataset.testid ?? '') || EXIT_LABEL.test(labelOf(element))),
    };
  }

  function placeOn(screen: string): string {
    const has = (selector: string) => document.querySelector(selector) !== null;
    const dataOf = (selector: string) => document.querySelector<HTMLElement>(selector)?.dataset;
    const [stop, garage] = [dataOf('dialog.stop'), dataOf('.showroom')];
    if (stop) return has('[data-store=scrap]') ? stop.view! : 'hand (straight route)';
    if (garage) return `garage (${garage.tab})`;
    if (screen === 'result' && has('.run-ending'))
      return `ending (${has('.run-ending[data-won=true]') ? 'won' : 'lost'})`;
    if (screen === 'past-run') return screen;
    if (has('dialog[open]')) return ['paused', 'result'].includes(screen) ? screen : `${screen} (dialog)`;
    if (screen === 'battle' && has('[data-testid=signal]')) return 'battle (room)';
    if (has('[data-testid=bases]')) return `${screen} (teams)`;
    if (has('[data-testid=score-gap]')) return `${screen} (challenge)`;
    if (has('[data-testid=dash]')) return `${screen} (dash)`;
    if (/^boss:/m.test(page.tankBattle?.inspect().battle?.level)) return `${screen} (boss)`;
    return has('[data-testid=stick-2]') ? `${screen} (two)` : screen;
  }

  page.scan = (): Scan => {
    const screen = page.tankBattle?.inspect().screen ?? '';
    if (document.activeElement && takesAddress(document.activeElement)) (document.activeElement as HTMLElement).blur();
    elements = [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (element) =>
        !element.closest('[inert], :disabled, button canvas') &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !takesAddress(element),
    );
    return { screen, place: placeOn(screen), targets: elements.map(describe) };
  };

  page.aimAt = async (number: number) => {
    // A player takes a moment over a new screen, and the game holds off quicker taps as strays.
    while (document.querySelector('.tap-cover')) await new Promise((resume) => setTimeout(resume, 20));
    elements[number]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return elements[number]?.isConnected ? elements[number].getBoundingClientRect().toJSON() : null;
  };
}

const EXITS = inAnyLanguage(
  /^(Back|Back to Friends|Dismiss|Pause|Quit|Menu|Cancel|Close.*replay|Done|Leave room|Lobby)$/,
);

export const installScanner = (page: Page) => page.addInitScript(defineScanner, EXITS.source);

export const scan = (page: Page): Promise<Scan> =>
  page.evaluate(() => (window as any).scan?.() ?? { place: '', screen: '', targets: [] });

/** Scrolls a target of the last scan into view, and gives its box unless it has gone. */
export const aimAt = (page: Page, target: number): Promise<DOMRect | null> =>
  page.evaluate((number) => (window as any).aimAt?.(number) ?? null, target);
