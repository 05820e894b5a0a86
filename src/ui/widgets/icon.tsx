import type { ButtonHTMLAttributes } from 'preact';

/** `path` is stroked on a 24 by 24 grid. */
export function Icon({ path, filled }: { path: string; filled?: boolean }) {
  return (
    <svg class={filled ? 'icon filled' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton({ icon, label, ...rest }: { icon: string; label: string } & ButtonHTMLAttributes) {
  return (
    <button class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </button>
  );
}
