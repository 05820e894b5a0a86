import type { FinishedBattle } from '../../play/local-match.ts';
import type { App } from '../app/app.ts';

/** The buttons for a result's `.result-more` row. Each opens a screen above the battle's. */
export function ReplayActions({ app, battle }: { app: App; battle: FinishedBattle }) {
  const watch = async () => (await import('./viewer.tsx')).watchBattle(app, battle);
  const challenge = async () => (await import('../modes/challenge/send.tsx')).sendChallenge(app, battle);
  return (
    <>
      <button data-testid="watch" onClick={watch}>
        {app.text.result.watch}
      </button>
      {battle.localSeats.length > 0 && (
        <button data-testid="share" onClick={challenge}>
          {app.text.modes.challenge}
        </button>
      )}
    </>
  );
}
