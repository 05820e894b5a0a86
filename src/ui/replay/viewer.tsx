import './replay.css';
import { useMemo, useState } from 'preact/hooks';
import { isOver } from '../../game/outcome.ts';
import type { Outcome } from '../../game/state.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { FinishedBattle } from '../../play/local-match.ts';
import type { Match } from '../../play/match.ts';
import { advance, loadPlayback, seek, type Playback } from '../../replay/playback.ts';
import { createReplay, type Replay } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { BattleView } from '../battle/battle-view.tsx';
import { viewOf } from '../battle/goal-views.ts';
import { formatTicks } from '../text/format.ts';
import { focusOnShow } from '../app/focus.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { Choice, Slider } from '../widgets/fields.tsx';
import { Icon, IconButton } from '../widgets/icon.tsx';
import { CROSS, PAUSE, PLAY } from '../widgets/icons.ts';
import { openChecked } from './checking.tsx';
import { useKeepButton } from './keep-replay.ts';
import { verdictOn } from './verdict.ts';

const SPEEDS = { '0.5': '½×', '1.0': '1×', '2.0': '2×', '4.0': '4×' };
const AGAIN = 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13';

export function watchReplay(app: App, replay: Replay): void {
  openChecked(app, { name: 'replay' }, app.text.replay.replay, async (pause) => {
    const playback = await loadPlayback(replay, pause);
    return () => <Viewer app={app} playback={playback} replay={replay} />;
  });
}

export const watchBattle = (app: App, { state, recording }: FinishedBattle) =>
  watchReplay(app, createReplay(state, recording));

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

function Viewer({ app, playback, replay }: { app: App; playback: Playback; replay: Replay }) {
  const { summary } = replay;
  const text = app.text.replay;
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
          <IconButton {...useKeepButton(app, replay)} />
        </div>
        <Choice label={text.speed} options={SPEEDS} value={speed} onChange={(chosen) => setSpeed(chosen)} />
      </BattleView>
    </div>
  );
}
