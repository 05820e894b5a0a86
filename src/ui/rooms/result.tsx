import type { App } from '../app/app.ts';
import { viewOf } from '../battle/goal-views.ts';
import { GarageNews } from '../garage/battle.tsx';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { ResultDialog } from '../result/result.tsx';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { ROOM_MODE_VIEWS } from './mode-views.tsx';
import { isUncounted } from './run.ts';
import { RoomRunResult, showsRun } from './run-result.tsx';
import { StartButton } from './start-button.tsx';

interface ResultProps {
  app: App;
  session: Session;
  lobby: Lobby;
  match: OnlineMatch;
}

/** What a battle on a server came to. The owner leads everyone on from here. */
export function OnlineResult({ app, session, lobby, match }: ResultProps) {
  const text = app.text.rooms;
  const { confirmed: state, recording, localSeats } = match;
  // Until then, a win would look like the end of the run.
  if (isUncounted(lobby, state) && state.outcome!.result === 'won') return null;
  if (showsRun(lobby, state)) return <RoomRunResult app={app} session={session} lobby={lobby} match={match} />;
  const goal = viewOf(state);
  const { resultWords, Standings = goal.Standings } = ROOM_MODE_VIEWS[match.mode];
  const { title, again } = {
    ...goal.verdict(app, state, localSeats),
    ...resultWords?.(app, state),
  };
  const { mode } = lobby.choices;
  const isSameMode = mode === match.mode;

  return (
    <ResultDialog app={app} state={state} localSeats={localSeats} goal={{ ...goal, Standings }} title={title}>
      {!isSameMode && (
        <p class="result-note" role="status">
          {text.nextMode(text.modes[mode])}
        </p>
      )}
      {match.seat !== null && <GarageNews app={app} occasion={match} />}
      <footer>
        <StartButton app={app} session={session} lobby={lobby} label={isSameMode ? again : text.start} takesFocus />
        <div class="result-more">
          {recording && <ReplayActions app={app} battle={{ state, recording, localSeats }} />}
          <button data-testid="lobby" onClick={session.closeResult}>
            {text.toLobby}
          </button>
        </div>
      </footer>
    </ResultDialog>
  );
}
