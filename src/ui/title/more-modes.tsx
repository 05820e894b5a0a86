import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useBackStep } from '../app/hooks.ts';
import { MODE_SCREENS } from '../modes/mode-views.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { Icon } from '../widgets/icon.tsx';
import { PENCIL } from '../widgets/icons.ts';

/** The modes that the title has no button for. */
export function MoreModes({ app, onClose }: { app: App; onClose(): void }) {
  const { text } = app;
  const pitches: Record<string, string> = text.moreModes;
  const rows = [
    ...MODE_SCREENS.flatMap(({ mode, address, icon }) => (icon ? { address, icon, name: text.modes[mode] } : [])),
    { address: 'editor', icon: PENCIL, name: text.workshop.title },
  ];
  useBackStep(app, onClose);
  return (
    <Dialog title={text.moreModes.heading} class="more-modes">
      {rows.map(({ address, icon, name }, order) => (
        <button
          ref={order === 0 ? focusOnShow : undefined}
          class="mode-tile"
          data-testid={address}
          onClick={() => app.visit(address)}
        >
          <Icon path={icon} />
          <span>
            {name} <small>{pitches[address]}</small>
          </span>
        </button>
      ))}
      <button data-testid="back" onClick={onClose}>
        {text.back}
      </button>
    </Dialog>
  );
}
