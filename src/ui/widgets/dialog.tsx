import type { ComponentChildren } from 'preact';

interface DialogProps {
  title: string;
  class?: string;
  role?: 'alertdialog';
  'aria-describedby'?: string;
  children: ComponentChildren;
}

/**
 * A panel over the screen, which the caller makes inert. It is not modal in the browser's sense,
 * because a modal dialog takes Android's Back for itself.
 */
export function Dialog({ title, children, ...attributes }: DialogProps) {
  return (
    <div class="veil">
      <dialog open aria-label={title} {...attributes}>
        <h2>{title}</h2>
        {children}
      </dialog>
    </div>
  );
}
