import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLatest } from '../app/hooks.ts';

interface PictureProps {
  paint(canvas: HTMLCanvasElement): void;
  /** It is painted again when this changes. */
  subject?: unknown;
  class?: string;
}

/** A canvas that the style sheet sizes. It is painted at the screen's density, and again whenever its pixels are lost. */
export function Picture({ paint, subject, class: className = 'picture' }: PictureProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useLatest(paint);

  useLayoutEffect(() => {
    const canvas = ref.current!;
    function repaint() {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      if (canvas.width > 0 && canvas.height > 0) latest.current(canvas);
    }
    const observer = new ResizeObserver(repaint);
    observer.observe(canvas);
    canvas.addEventListener('contextrestored', repaint);
    document.addEventListener('visibilitychange', repaint);
    return () => {
      observer.disconnect();
      canvas.removeEventListener('contextrestored', repaint);
      document.removeEventListener('visibilitychange', repaint);
    };
  }, [subject]);

  return <canvas ref={ref} class={className} aria-hidden="true" />;
}
