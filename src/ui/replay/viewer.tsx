import './replay.css';
import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { isOver } from '../../game/outcome.ts';
import type { Outcome } from '../../game/state.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { Match } from '../../play/match.ts';
import { advance, loadPlayback, seek, type Playback } from '../../replay/playback.ts';
import type { Replay, Summary } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { BattleView } from '../battle/battle-view.tsx';
import { viewOf } from '../battle/goal-views.tsx';
import { formatTicks } from '../text/format.ts';
import { focusOnShow } from '../app/focus.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { Choice, Slider } from '../widgets/fields.tsx';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { CROSS, PAUSE, PLAY } from '../widgets/icons.ts';
import { Page } from '../widgets/page.tsx';
import { REPLAY_TEXT } from './text.ts';
import { verdictOn } from './verdict.ts';

const SPEEDS = { '0.5': '½×', '1.0': '1×', '2.0': '2×', '4.0': '4×' };
const AGAIN = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';

/** The screen opens at once, and the battle is rerun behind it, a little at a time. */
export async function watchReplay(app: App, replay: Replay): Promise<void> {
  const playback = signal<Playback>();
  const screen = {
    name: 'replay',
    view: () =>
      playback.value ? <Viewer app={app} playback={playback.value} summary={replay.summary} /> : <Loading app={app} />,
  };
  // Once the player has left, the rerun is never taken up again.
  const breathe = () => new Promise((resume) => app.screens.includes(screen) && setTimeout(resume));

  app.open(screen);
  await explainingRefusals(app, async () => (playback.value = await loadPlayback(replay, breathe)));
  if (!playback.value) app.closeFrom(screen);
}

function Loading({ app }: { app: App }) {
  const text = REPLAY_TEXT[app.language];
  return (
    <Page app={app} title={text.replay}>
      <p class="note">{text.loading}</p>
    </Page>
  );
}

const matchOf = (playback: Playback): Match => ({
  get state() {
    return playback.state;
  },
  localSeats: [],
  tick: () => advance(playback),
});

const hasEnded = ({ state, ticks }: Playback) => state.tick >= ticks || isOver(state);
/** A battle's time stops when it is decided. */
const secondsIn = (ticks: number, outcome: Outcome | null) => Math.floor((outcome?.tick ?? ticks) / TICKS_PER_SECOND);

function Viewer({ app, playback, summary }: { app: App; playback: Playback; summary: Summary }) {
  const text = REPLAY_TEXT[app.language];
  const match = useMemo(() => matchOf(playback), [playback]);
  const [playing, setPlaying] = useState(!hasEnded(playback));
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>('1.0');
  const [second, setSecond] = useState(secondsIn(playback.state.tick, playback.state.outcome));
  const { outcome, setup } = playback.state;
  const lastSecond = Math.max(secondsIn(summary.ticks, summary.outcome), 1);
  const ended = hasEnded(playback);

  function follow() {
    setSecond(secondsIn(playback.state.tick, playback.state.outcome));
    if (hasEnded(playback)) setPlaying(false);
  }
  function goTo(seconds: number) {
    seek(playback, seconds < lastSecond ? seconds * TICKS_PER_SECOND : playback.ticks);
    follow();
  }
  function togglePlaying() {
    if (ended) goTo(0);
    setPlaying(!playing);
  }
  // In a battle Escape pauses. Here, as on other screens, it leads back.
  function onKeyDown(event: KeyboardEvent) {
    if (event.code !== 'Escape') return;
    event.preventDefault();
    app.back();
  }
  useWindowEvent('visibilitychange', () => document.hidden && setPlaying(false));

  return (
    <div class="replay" tabIndex={-1} onKeyDown={onKeyDown}>
      <BattleView
        app={app}
        match={match}
        phase="replay"
        running={playing}
        driving={false}
        speed={() => Number(speed)}
        jumps={playback.state}
        hud={viewOf(playback.state).Hud}
        banner={outcome && <p class={`banner ${outcome.result}`}>{verdictOn(app, setup, outcome)}</p>}
        onPauseKey={togglePlaying}
        onTick={follow}
      >
        <IconButton icon={CROSS} label={text.close} data-testid="back" onClick={app.back} />
        <div class="replay-position">
          <button
            ref={focusOnShow}
            class="primary"
            aria-label={playing ? app.text.pause : text.play}
            onClick={togglePlaying}
          >
            <Icon path={playing ? PAUSE : ended ? AGAIN : PLAY} filled={!ended} />
          </button>
          <Slider
            label={text.position}
            value={second}
            min={0}
            max={lastSecond}
            step={1}
            format={(seconds) => formatTicks(seconds * TICKS_PER_SECOND)}
            onChange={goTo}
          />
        </div>
        <Choice label={text.speed} options={SPEEDS} value={speed} onChange={(chosen) => setSpeed(chosen)} />
      </BattleView>
    </div>
  );
}
