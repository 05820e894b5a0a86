import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { isOver } from '../../game/outcome.ts';
import type { App } from '../app/app.ts';
import { Banner } from '../battle/banner.tsx';
import { BattleView } from '../battle/battle-view.tsx';
import { announceBattle } from '../battle/heading.ts';
import { viewOf } from '../battle/goal-views.tsx';
import { ResumeButton } from '../battle/pause-menu.tsx';
import { useBackStep } from '../app/hooks.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { invite } from './invitation.tsx';
import { OnlineResult } from './result.tsx';
import { Signal } from './signal.tsx';
import { isOwner, type Stay } from './stay.ts';
import { ONLINE_TEXT } from './text.ts';

interface BattleProps {
  app: App;
  stay: Stay;
  lobby: Lobby;
  match: OnlineMatch;
}

/** The course of a battle on a server. Its menu takes the controls away, but stops no time. */
export function OnlineBattle(props: BattleProps) {
  const { app, stay, lobby, match } = props;
  const { session } = stay;
  const text = ONLINE_TEXT[app.language];
  const [inMenu, setInMenu] = useState(false);
  const over = isOver(match.state);

  function toLobby() {
    stay.seenOut = match.battle;
    app.redraw();
  }
  function onTick(events: readonly GameEvent[]) {
    if (isOver(match.state) || events.some(({ type }) => type === 'battleDecided')) app.redraw();
  }
  const goBack = over ? toLobby : () => setInMenu(!inMenu);
  useBackStep(app, goBack);

  useLayoutEffect(() => {
    if (stay.begun !== match.battle && !over) announceBattle(app, match.state.setup);
    stay.begun = match.battle;
    return () => {
      if (!session.match && !isOver(match.confirmed) && !isOwner(session.lobby ?? lobby)) app.notify(text.ended);
    };
  }, []);

  return (
    <BattleView
      app={app}
      match={match}
      phase={over ? 'result' : inMenu ? 'paused' : 'battle'}
      running={!over}
      driving={!over && !inMenu}
      speed={match.speed}
      jumps={match.entries}
      hud={viewOf(match.state).Hud}
      banner={!over && <OnlineBanner {...props} />}
      dialog={
        over ? (
          <OnlineResult app={app} session={session} lobby={lobby} match={match} onLobby={toLobby} />
        ) : (
          inMenu && <Menu {...props} onResume={() => setInMenu(false)} />
        )
      }
      onPauseKey={goBack}
      onTick={onTick}
    >
      <Signal app={app} session={session} />
      {match.seat === null && <p class="coach">{text.watching}</p>}
    </BattleView>
  );
}

function OnlineBanner({ app, stay, match }: BattleProps) {
  if (stay.session.connected) return <Banner app={app} state={match.state} />;
  return (
    <p class="banner reconnecting" role="status">
      {ONLINE_TEXT[app.language].reconnecting}
    </p>
  );
}

function Menu({ app, stay: { session }, lobby, onResume }: BattleProps & { onResume(): void }) {
  const text = ONLINE_TEXT[app.language];
  return (
    <Dialog title={text.menu} class="pause-menu online-menu">
      <MuteButton app={app} />
      <ResumeButton app={app} onResume={onResume} />
      <button onClick={() => invite(app, session)}>{text.invite}</button>
      <button onClick={() => app.visit('settings')}>{app.text.settings}</button>
      {isOwner(lobby) && (
        <button data-testid="end-battle" onClick={() => session.send({ type: 'stop' })}>
          {text.endBattle}
        </button>
      )}
      <button data-testid="leave-room" onClick={app.close}>
        {text.leave}
      </button>
    </Dialog>
  );
}
