import '../result/result.css';
import { useLayoutEffect } from 'preact/hooks';
import { STAGE_COUNT } from '../../levels/stages.ts';
import type { App } from '../app/app.ts';
import { Podium, verdictOf } from '../modes/arena/podium.tsx';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import { headingOf } from '../battle/heading.ts';
import { focusOnShow } from '../app/focus-on-show.ts';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { Tally } from '../result/tally.tsx';
import { RESULT_TEXT } from '../result/text.ts';
import { Dialog } from '../widgets/dialog.tsx';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { isOwner, ownerName, startBattle } from './stay.ts';
import { ONLINE_TEXT } from './text.ts';

interface ResultProps {
  app: App;
  session: Session;
  lobby: Lobby;
  match: OnlineMatch;
  onLobby(): void;
}

function wordsFor(app: App, { confirmed: state, localSeats }: OnlineMatch): [title: string, goOn: string] {
  const text = RESULT_TEXT[app.language];
  if (state.rules.goal === 'kills') return [verdictOf(app, state, localSeats), ARENA_TEXT[app.language].rematch];
  if (state.outcome!.result === 'lost') return [text.gameOver, text.retry];
  return state.setup.stage === STAGE_COUNT ? [text.ending.title, text.again] : [text.stageClear, text.next];
}

/** What a battle on a server came to. The owner leads everyone on from here. */
export function OnlineResult({ app, session, lobby, match, onLobby }: ResultProps) {
  const text = ONLINE_TEXT[app.language];
  const { confirmed: state, recording, seat } = match;
  const { result, cause, winners } = state.outcome!;
  const inArena = state.rules.goal === 'kills';
  const [title, goOn] = wordsFor(app, match);
  const { kind, name } = headingOf(app, state.setup);
  const leads = session.connected && isOwner(lobby);

  useLayoutEffect(() => {
    app.audio.setMusic(inArena && seat !== null && !winners.includes(seat) ? 'lost' : result);
    return () => app.audio.setMusic(null);
  }, []);

  return (
    <Dialog title={title} class={`result ${result}`}>
      <p class="result-note">
        {result === 'lost' ? app.text.outcomes[cause] : [kind, name].filter(Boolean).join(' · ')}
      </p>
      {inArena ? <Podium app={app} state={state} /> : <Tally app={app} state={state} />}
      {leads ? (
        <button ref={focusOnShow} class="primary" data-testid="start-match" onClick={() => startBattle(app, session)}>
          {goOn}
        </button>
      ) : (
        <p ref={focusOnShow} class="waiting" role="status" tabIndex={-1}>
          {session.connected ? text.waitingFor(ownerName(lobby)) : text.reconnecting}
        </p>
      )}
      <div class="result-more">
        {recording && <ReplayActions app={app} state={state} recording={recording} />}
        <button data-testid="lobby" onClick={onLobby}>
          {text.toLobby}
        </button>
      </div>
    </Dialog>
  );
}
