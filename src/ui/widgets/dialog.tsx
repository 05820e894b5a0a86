import type { ComponentChildren } from 'preact';

/**
 * A panel over the screen, which the caller makes inert. It is not modal in the browser's sense,
 * because a modal dialog takes Android's Back for itself.
 */
export function Dialog({
  title,
  class: className,
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <div class="veil">
      <dialog open class={className} aria-label={title}>
        <h2>{title}</h2>
        {children}
      </dialog>
    </div>
  );
}
