import './actions.css';
import type { ButtonHTMLAttributes } from 'preact';
import { Icon } from './icon.tsx';

/** An icon over a word, so that several fit in an `.actions` row on a narrow phone. */
export function Action({ icon, label, ...rest }: { icon: string; label: string } & ButtonHTMLAttributes) {
  return (
    <button class="action" {...rest}>
      <Icon path={icon} />
      <small>{label}</small>
    </button>
  );
}
