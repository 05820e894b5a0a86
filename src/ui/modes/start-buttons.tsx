import type { SavedBattle } from '../../play/local-match.ts';
import type { App } from '../app/app.ts';
import { continueBattle } from '../battle/launch.tsx';

interface StartButtonsProps {
  app: App;
  /** The mode's saved battle, or the way back to its run, if this screen offers it. */
  saved: SavedBattle | (() => void) | null;
  /** Play's label while there is one. */
  startOver?: string;
  onPlay(): void;
}

/** The footer of a mode's screen: Play, and before it Continue while there is a saved battle. */
export function StartButtons({ app, saved, startOver = app.text.startOver.confirm, onPlay }: StartButtonsProps) {
  return (
    <>
      {saved && (
        <button
          class="primary"
          data-testid="continue"
          onClick={() => (typeof saved === 'function' ? saved() : continueBattle(app, saved))}
        >
          {app.text.continue}
        </button>
      )}
      <button key="play" class={saved ? '' : 'primary'} data-testid="play" onClick={onPlay}>
        {saved ? startOver : app.text.play}
      </button>
    </>
  );
}
