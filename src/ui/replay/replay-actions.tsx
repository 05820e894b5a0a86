import type { FinishedBattle } from '../../play/local-match.ts';
import type { App } from '../app/app.ts';
import { IconButton } from '../widgets/icon.tsx';
import { PLAY, TROPHY } from '../widgets/icons.ts';

/** The buttons for a result's `.result-more` row. Each opens a screen above the battle's. */
export function ReplayActions({ app, battle, asIcons }: { app: App; battle: FinishedBattle; asIcons?: boolean }) {
  const watch = async () => (await import('./viewer.tsx')).watchBattle(app, battle);
  const challenge = async () => (await import('../modes/challenge/send.tsx')).sendChallenge(app, battle);
  const action = (testId: string, icon: string, label: string, onClick: () => void) =>
    asIcons ? (
      <IconButton icon={icon} label={label} data-testid={testId} onClick={onClick} />
    ) : (
      <button data-testid={testId} onClick={onClick}>
        {label}
      </button>
    );
  return (
    <>
      {action('watch', PLAY, app.text.result.watch, watch)}
      {battle.localSeats.length > 0 && action('share', TROPHY, app.text.modes.challenge, challenge)}
    </>
  );
}
