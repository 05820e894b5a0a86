import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { isOver } from '../../game/outcome.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { App } from '../app/app.ts';
import { useBackStep, useLoaded, useWindowEvent } from '../app/hooks.ts';
import { Banner } from './banner.tsx';
import { BattleView } from './battle-view.tsx';
import { announceBattle } from './heading.ts';
import { PauseMenu } from './pause-menu.tsx';
import type { Sitting } from './battle-session.ts';

type Phase = 'playing' | 'paused' | 'getting ready' | 'over';

const PHASE_NAMES = { playing: 'battle', paused: 'paused', 'getting ready': 'battle', over: 'result' };

/** The moment to find the stick after a pause. Any press ends it sooner. */
const GET_READY_MS = 900;

/** The course of a battle on this device: play, pause, save and result. */
export function LocalBattle({ app, sitting }: { app: App; sitting: Sitting }) {
  const { match } = sitting;
  const { state } = match;
  const [phase, setPhase] = useState<Phase>(isOver(state) ? 'over' : sitting.begun ? 'paused' : 'playing');
  const live = phase === 'playing' || phase === 'getting ready';
  const ticksInRealSecond = Math.round(TICKS_PER_SECOND * app.saves.settings.gameSpeed);
  const results = useLoaded(() => (state.outcome ? import('../result/result.tsx') : undefined), state.outcome);

  function save() {
    if (!isOver(state)) void app.saves.keepBattle(match.save());
  }
  function pause() {
    if (!live) return;
    setPhase('paused');
    save();
  }
  function resume() {
    if (phase !== 'paused') return;
    setPhase('getting ready');
    // Another tab may have put its own battle first meanwhile.
    save();
  }
  function onTick(events: readonly GameEvent[]) {
    if (events.some((event) => event.type === 'battleDecided')) {
      save();
      app.redraw();
    } else if (isOver(state)) setPhase('over');
    else if (state.tick % ticksInRealSecond === 0) app.saves.autosave(match.save());
  }

  // A win counts from the moment it is decided, even if the player leaves before the tally.
  useLayoutEffect(() => void results?.keepRecord(app, match), [results, phase]);

  useLayoutEffect(() => {
    save();
    if (sitting.begun) return;
    sitting.begun = true;
    announceBattle(app, state.setup);
  }, []);

  useLayoutEffect(() => {
    if (phase === 'paused') app.audio.play('pause');
    if (phase !== 'getting ready') return;
    const timer = setTimeout(() => setPhase('playing'), GET_READY_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  useBackStep(app, live ? pause : null);
  useWindowEvent('blur', pause);
  useWindowEvent('pagehide', pause);
  useWindowEvent('visibilitychange', () => document.hidden && pause());

  return (
    <BattleView
      app={app}
      match={match}
      phase={PHASE_NAMES[phase]}
      running={phase === 'playing'}
      driving={live}
      speed={() => app.saves.settings.gameSpeed}
      hud={sitting.hud}
      banner={
        phase === 'getting ready' ? <p class="banner">{app.text.ready}</p> : live && <Banner app={app} state={state} />
      }
      dialog={
        phase === 'paused' ? (
          <PauseMenu app={app} onResume={resume} onRestart={sitting.restart} onQuit={app.close} />
        ) : (
          phase === 'over' && results && <results.Result app={app} sitting={sitting} />
        )
      }
      onPauseKey={live ? pause : phase === 'paused' ? resume : app.close}
      onPress={() => phase === 'getting ready' && setPhase('playing')}
      onTick={onTick}
    />
  );
}
