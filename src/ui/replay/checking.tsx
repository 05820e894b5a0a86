import './replay.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Pause } from '../../replay/playback.ts';
import type { App, Screen } from '../app/app.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { Page } from '../widgets/page.tsx';
import { pauseByTime } from './pause.ts';

/**
 * Opens a screen at once, and shows its view when `check` has rerun the replay behind it, a little at a time. A replay
 * that is refused shows the reason and nothing else.
 */
export function openChecked(
  app: App,
  place: Pick<Screen, 'name' | 'hash'>,
  title: string,
  check: (pause: Pause) => Promise<Screen['view']>,
): void {
  const saying = (words: VNode) => () => (
    <Page app={app} title={title} class="checking">
      {words}
    </Page>
  );
  const done = signal(0);
  const { checking } = app.text.replay;
  const progress = (
    <p class="note">
      {checking}
      <progress value={done} aria-label={checking} />
    </p>
  );
  const view = signal<Screen['view']>(saying(progress));
  const screen = { ...place, view: () => view.value() };
  // Once the player has left, the rerun is never taken up again.
  const pause = pauseByTime((fraction) => {
    done.value = fraction;
    return app.screens.includes(screen);
  });

  app.open(screen);
  void explainingRefusals(
    app,
    async () => (view.value = await check(pause)),
    (reason) => (view.value = saying(<p role="alert">{reason}</p>)),
  );
}
