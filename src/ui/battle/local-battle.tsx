import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { isOver } from '../../game/outcome.ts';
import type { State } from '../../game/state.ts';
import { hasProgress } from '../../play/local-match.ts';
import { prefersReducedMotion } from '../app/devices.ts';
import { useBackStep, useRerender, useWindowEvent } from '../app/hooks.ts';
import { Banner } from './banner.tsx';
import type { SessionProps } from './views.ts';
import { BattleView } from './battle-view.tsx';
import { announceBattle } from './heading.ts';
import type { HudProps } from './hud-hooks.ts';
import { PauseMenu } from './pause-menu.tsx';
import { useLacksRoomForTwo } from './touch-controls.tsx';

type Phase = 'playing' | 'paused' | 'getting ready' | 'over';

const PHASE_NAMES = { playing: 'battle', paused: 'paused', 'getting ready': 'battle', over: 'result' };

/** The moment to find the stick after a pause. Any press ends it sooner. */
const GET_READY_MS = 900;

/** The blow that decides a battle is seen slowly: so many ticks of it, at this speed. */
const LAST_BLOW = { ticks: 15, speed: 0.3 };

const isLastBlow = ({ outcome, tick }: State) => outcome !== null && tick <= outcome.tick + LAST_BLOW.ticks;

/** A battle on this device, as it is played, paused and over. */
export function LocalBattle({ app, session }: SessionProps) {
  const { match, goalView, modeView } = session;
  const { Hud: ModeHud, InPlaceOfRestart } = modeView;
  const Result = session.resultView.value;
  const { state } = match;
  const [phase, setPhase] = useState<Phase>(isOver(state) ? 'over' : session.begun ? 'paused' : 'playing');
  const live = phase === 'playing' || phase === 'getting ready';
  const rerender = useRerender();
  const Hud = useCallback(
    (props: HudProps) => (ModeHud ? <ModeHud {...props} goal={goalView} /> : <goalView.Hud {...props} />),
    [session],
  );

  function pause() {
    if (!live) return;
    setPhase('paused');
    session.save();
  }
  function resume() {
    if (phase !== 'paused') return;
    setPhase('getting ready');
    // Another tab may have put its own battle first meanwhile.
    session.save();
  }
  async function restart() {
    const { title, text, carried } = app.text.restartQuestion;
    const carriesOver = state.setup.seats.some(({ score }) => score > 0);
    const question = { title, text: carriesOver ? carried : text, confirm: app.text.restart };
    if (!hasProgress(state) || (await app.confirm(question))) await session.restart();
  }
  function onTick(events: readonly GameEvent[]) {
    if (isOver(state)) setPhase('over');
    else if (events.some(({ type }) => type === 'battleDecided')) rerender();
  }
  const speed = () =>
    app.saves.settings.gameSpeed * (isLastBlow(state) && !prefersReducedMotion() ? LAST_BLOW.speed : 1);

  useLayoutEffect(() => {
    session.save();
    if (session.begun) return;
    session.begun = true;
    announceBattle(app, state.setup);
  }, []);

  useLayoutEffect(() => {
    if (phase === 'paused') app.audio.play('pause');
    if (phase !== 'getting ready') return;
    const timer = setTimeout(() => setPhase('playing'), GET_READY_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  // If it fails to come the player is told, and it is asked for again at the end.
  useLayoutEffect(() => void session.loadResult().catch(() => {}), [phase === 'over']);

  useBackStep(app, live ? pause : null);
  useWindowEvent('blur', pause);
  useWindowEvent('pagehide', pause);
  useWindowEvent('orientationchange', pause);
  useWindowEvent('visibilitychange', () => document.hidden && pause());
  const lacksRoomForTwo = useLacksRoomForTwo(match.localSeats.length, pause);

  return (
    <BattleView
      app={app}
      match={match}
      phase={PHASE_NAMES[phase]}
      running={phase === 'playing'}
      driving={live}
      speed={speed}
      hud={Hud}
      banner={
        phase === 'getting ready' ? (
          <p class="banner">{app.text.ready}</p>
        ) : (
          live && <Banner app={app} state={state} subtitle={modeView.subtitle?.(app, state)} />
        )
      }
      dialog={
        phase === 'paused' ? (
          <PauseMenu app={app} state={state} onResume={resume}>
            {InPlaceOfRestart ? (
              <InPlaceOfRestart app={app} session={session} />
            ) : (
              <button onClick={restart}>{app.text.restart}</button>
            )}
            {lacksRoomForTwo && (
              <p role="alert" class="no-room">
                {app.text.noRoomForTwo}
              </p>
            )}
          </PauseMenu>
        ) : (
          phase === 'over' && Result && <Result app={app} session={session} />
        )
      }
      onPauseKey={live ? pause : phase === 'paused' ? resume : app.close}
      onPress={() => phase === 'getting ready' && setPhase('playing')}
      onTick={onTick}
    />
  );
}
