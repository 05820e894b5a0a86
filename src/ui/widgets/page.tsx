import './page.css';
import type { ComponentChildren } from 'preact';
import type { App } from '../app/app.ts';
import { Icon, IconButton } from './icon.tsx';
import { BACK } from './icons.ts';
import { useOverflow } from './use-overflow.ts';
import { usePlace } from './use-place.ts';

interface PageProps {
  app: App;
  title: string;
  class?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** Always in view, below what scrolls. */
  footer?: ComponentChildren;
  /** While there is one, the rest is out of reach. */
  dialog?: ComponentChildren;
  children: ComponentChildren;
}

/** A menu screen: a title with the way back, and a body that scrolls. */
export function Page({ app, title, class: className = '', tools, footer, dialog, children }: PageProps) {
  const inert = Boolean(dialog);
  const page = usePlace(app.screens.at(-1)!, inert);
  useOverflow(page);
  return (
    <main ref={page} class={`screen page ${className}`}>
      <header inert={inert}>
        <BackButton app={app} />
        <h1 tabIndex={-1}>{title}</h1>
        {tools}
      </header>
      <div class="page-body" inert={inert} role="region" aria-label={title} tabIndex={0}>
        {children}
      </div>
      <div class="more-below" />
      {footer && <footer inert={inert}>{footer}</footer>}
      {dialog}
    </main>
  );
}

export function BackButton({ app }: { app: App }) {
  return <IconButton icon={BACK} label={app.text.back} data-testid="back" onClick={app.back} />;
}

interface CardProps {
  title?: string;
  /** Before the title. */
  icon?: string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, icon, class: className = '', children }: CardProps) {
  return (
    <section class={`card ${className}`}>
      {title && (
        <h2 class="label">
          {icon && <Icon path={icon} />}
          {title}
        </h2>
      )}
      {children}
    </section>
  );
}
