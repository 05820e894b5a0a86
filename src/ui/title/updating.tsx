import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { Dialog } from '../widgets/dialog.tsx';

/**
 * Takes the update from a screen that fetches nothing. The title fetches its music and its demonstration, and in
 * Chromium any request during the handover can put the new worker off for minutes.
 */
export async function takeUpdate(app: App): Promise<void> {
  const view = () => (
    <main class="screen">
      <Dialog title={app.text.updating}>
        <button ref={focusOnShow} data-testid="back" onClick={app.close}>
          {app.text.dismiss}
        </button>
      </Dialog>
    </main>
  );
  app.open({ name: 'updating', view });
  await app.saves.flush();
  app.pwa.applyUpdate(() => app.screens.at(-1)!.view === view);
}
