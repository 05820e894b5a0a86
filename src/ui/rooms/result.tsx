import { stageAfter } from '../../modes/campaign.ts';
import type { App } from '../app/app.ts';
import { viewOf } from '../battle/goal-views.tsx';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { ResultDialog } from '../result/result.tsx';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { StartButton } from './start-button.tsx';
import { ONLINE_TEXT } from './text.ts';

interface ResultProps {
  app: App;
  session: Session;
  lobby: Lobby;
  match: OnlineMatch;
  onLobby(): void;
}

function wordsFor(app: App, { confirmed: state, localSeats }: OnlineMatch): [title: string, goOn: string] {
  const text = app.text.result;
  const { won, title, again } = viewOf(state).verdict(app, state, localSeats);
  if (!won || state.setup.stage === 0) return [title, again];
  return stageAfter(state) ? [text.stageClear, text.next] : [text.warOver, again];
}

/** What a battle on a server came to. The owner leads everyone on from here. */
export function OnlineResult({ app, session, lobby, match, onLobby }: ResultProps) {
  const text = ONLINE_TEXT[app.language];
  const { confirmed: state, recording, localSeats } = match;
  const [title, goOn] = wordsFor(app, match);

  return (
    <ResultDialog app={app} state={state} localSeats={localSeats} goal={viewOf(state)} title={title}>
      <footer>
        <StartButton app={app} session={session} lobby={lobby} label={goOn} takesFocus />
        <div class="result-more">
          {recording && <ReplayActions app={app} state={state} recording={recording} />}
          <button data-testid="lobby" onClick={onLobby}>
            {text.toLobby}
          </button>
        </div>
      </footer>
    </ResultDialog>
  );
}
