import type { State } from '../../game/state.ts';
import type { Recording } from '../../replay/recording.ts';
import type { App } from '../app/app.ts';
import { translated } from '../text/language.ts';

const TEXT = translated({ watch: 'Watch', share: 'Share' }, { watch: '看回放', share: '分享' });

/** The buttons for a result's `.result-more` row. Each opens a screen above the battle's. */
export function ReplayActions({ app, state, recording }: { app: App; state: State; recording: Recording }) {
  const text = TEXT[app.language];
  const replay = async () => (await import('../../replay/replay.ts')).createReplay(state, recording);
  const watch = async () => (await import('./viewer.tsx')).watchReplay(app, await replay());
  const share = async () => (await import('./share-replay.ts')).shareReplay(app, await replay());
  return (
    <>
      <button data-testid="watch" onClick={watch}>
        {text.watch}
      </button>
      <button data-testid="share" onClick={share}>
        {text.share}
      </button>
    </>
  );
}
