import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { isOver } from '../../game/outcome.ts';
import type { App } from '../app/app.ts';
import { Banner } from '../battle/banner.tsx';
import { BattleView } from '../battle/battle-view.tsx';
import { announceBattle } from '../battle/heading.ts';
import { GoalReminder } from '../battle/goal-reminder.tsx';
import { viewOf } from '../battle/goal-views.ts';
import { ResumeButton } from '../battle/pause-menu.tsx';
import { useBackStep, useRerender } from '../app/hooks.ts';
import { withWords } from '../app/words.ts';
import { countInGarage } from '../garage/room.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Session } from '../../online/session.ts';
import { isOwner, type Lobby } from '../../protocol/lobby.ts';
import { ConnectionBars } from './connection-bars.tsx';
import { invite } from './invitation.tsx';
import { askToLeave } from './lobby.tsx';
import { RoomFeed } from './room-feed.tsx';
import { noteRun, runEntered } from './run.ts';

interface BattleProps {
  app: App;
  session: Session;
  lobby: Lobby;
  match: OnlineMatch;
  feed: readonly string[];
}

/** The last battle that each session announced. This screen comes and goes during one, as under Settings. */
const announced = new WeakMap<Session, number>();

/** They load while the first battle is fought. */
const results = signal<typeof import('./result.tsx')>();
const loadResults = async () => (results.value ??= await withWords(import('./result.tsx')));

/** The course of a battle on a server. Its menu takes the controls away, but stops no time. */
export function OnlineBattle(props: BattleProps) {
  const { app, session, lobby, match, feed } = props;
  const text = app.text.rooms;
  const [inMenu, setInMenu] = useState(false);
  const rerender = useRerender();
  const over = isOver(match.state);
  const Result = results.value?.OnlineResult;

  function onTick(events: readonly GameEvent[]) {
    if (isOver(match.state) || events.some(({ type }) => type === 'battleDecided')) rerender();
  }
  const goBack = over ? session.closeResult : () => setInMenu(!inMenu);
  useBackStep(app, goBack);
  // If they fail to come the player is told, and they are asked for again at the end.
  useLayoutEffect(() => void loadResults().catch(() => {}), [over]);
  useLayoutEffect(() => noteRun(match, lobby), [lobby]);
  useLayoutEffect(() => countInGarage(app.saves, match, () => runEntered(match)), [match]);

  useLayoutEffect(() => {
    if (announced.get(session) !== match.battle && !over) announceBattle(app, match.state.setup);
    announced.set(session, match.battle);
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
      jumps={match.syncs}
      hud={viewOf(match.state).Hud}
      banner={!over && <OnlineBanner {...props} />}
      dialog={
        over
          ? Result && <Result app={app} session={session} lobby={lobby} match={match} />
          : inMenu && <Menu {...props} onResume={() => setInMenu(false)} />
      }
      onPauseKey={goBack}
      onTick={onTick}
    >
      <ConnectionBars app={app} session={session} />
      <RoomFeed lines={feed} />
      {match.seat === null && <p class="coach">{text.watching}</p>}
    </BattleView>
  );
}

function OnlineBanner({ app, session, match }: BattleProps) {
  if (session.connected) return <Banner app={app} state={match.state} />;
  return (
    <p class="banner reconnecting" role="status">
      {app.text.rooms.reconnecting}
    </p>
  );
}

function Menu({ app, session, lobby, match, onResume }: BattleProps & { onResume(): void }) {
  const text = app.text.rooms;
  async function endBattle() {
    if (await app.confirm({ title: text.endTitle, confirm: text.endBattle })) session.send({ type: 'stop' });
  }
  async function leave() {
    if (await askToLeave(app, lobby)) app.close();
  }
  return (
    <Dialog title={text.menu} class="pause-menu online-menu">
      <MuteButton app={app} />
      <GoalReminder app={app} state={match.state} />
      <ResumeButton app={app} onResume={onResume} />
      <button onClick={() => invite(app, session)}>{text.invite}</button>
      <button onClick={() => app.visit('settings')}>{app.text.settings.title}</button>
      {isOwner(lobby) && (
        <button data-testid="end-battle" onClick={endBattle}>
          {text.endBattle}
        </button>
      )}
      <button data-testid="leave-room" onClick={leave}>
        {text.leave}
      </button>
    </Dialog>
  );
}
