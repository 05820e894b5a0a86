import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** In CSS pixels. Less than this below the fold is only the last card's margin. */
const MARGIN = 24;

/** Tells the style sheet whether a page has more below the fold. */
export function useOverflow(ref: RefObject<HTMLElement | null>): void {
  // After every render, which may have brought other parts.
  useLayoutEffect(() => {
    const page = ref.current!;
    const body = page.querySelector('.page-body')!;
    const mark = () =>
      page.toggleAttribute('data-more', body.scrollHeight - body.scrollTop - body.clientHeight > MARGIN);
    const parts = new ResizeObserver(mark);
    for (const part of [body, ...body.children]) parts.observe(part);
    body.addEventListener('scroll', mark);
    return () => {
      parts.disconnect();
      body.removeEventListener('scroll', mark);
    };
  });
}
