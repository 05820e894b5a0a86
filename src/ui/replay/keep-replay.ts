import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '../../replay/replay.ts';
import { keptReplaysIn, replayId } from '../../storage/kept-replays.ts';
import type { App } from '../app/app.ts';
import { explainingRefusals } from '../sharing/refusals.ts';

const BOOKMARK = 'M6 4h12v17l-6-4.5L6 21z';

/** The props of a button that keeps this replay under Friends, or lets it go again. */
export function useKeepButton(app: App, replay: Replay) {
  const text = app.text.replay;
  const replays = keptReplaysIn(app.saves);
  const id = replayId(replay);
  const isKept = replays.list().some((kept) => kept.id === id);
  useLayoutEffect(() => void replays.refresh(), []);

  async function keep() {
    if (await replays.keep(replay)) app.notify(text.keptNotice);
    else app.notify(text.notKept, 'alert');
  }
  return {
    icon: BOOKMARK,
    label: text.keep,
    'aria-pressed': isKept,
    'data-testid': 'keep',
    onClick: () => (isKept ? replays.remove(id) : explainingRefusals(app, keep)),
  };
}
