import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Screen } from '../app/app.ts';

interface Place {
  scrolled: number;
  /** The name of the button that was pressed last. */
  pressed?: string;
}

/** A screen's elements go while another is on show, so where the player was is kept here. */
const places = new WeakMap<Screen, Place>();

const nameOf = (button: HTMLElement) => button.dataset.testid ?? button.ariaLabel ?? button.textContent;

/** A ref for a page. Coming back to it, from another screen or a dialog, finds the scroll and the focus as they were. */
export function usePlace(screen: Screen, underDialog: boolean) {
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (underDialog) return;
    const page = ref.current!;
    const body = page.querySelector('.page-body')!;
    const left = places.get(screen);
    // After whatever the page's own parts do as they come on screen.
    queueMicrotask(() => {
      const pressed = [...page.querySelectorAll('button')].find((button) => nameOf(button) === left?.pressed);
      if (!page.contains(document.activeElement)) (pressed ?? page.querySelector('h1')!).focus({ preventScroll: true });
      if (left) body.scrollTop = left.scrolled;
    });

    const noteScroll = () => places.set(screen, { ...places.get(screen), scrolled: body.scrollTop });
    function notePress({ target }: Event) {
      const button = (target as Element).closest('button');
      if (button) places.set(screen, { scrolled: body.scrollTop, pressed: nameOf(button) });
    }
    body.addEventListener('scroll', noteScroll);
    page.addEventListener('click', notePress, true);
    return () => {
      body.removeEventListener('scroll', noteScroll);
      page.removeEventListener('click', notePress, true);
    };
  }, [underDialog]);

  return ref;
}
