import './battle.css';
import './tall-field.css';
import type { ComponentChildren, ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { hasDash } from '../../game/movement/dash-spec.ts';
import { isOver } from '../../game/outcome.ts';
import { createControls } from '../../input/controls.ts';
import type { Match } from '../../play/match.ts';
import { fieldInput, isTurnable } from '../../render/turning/quarter-turn.ts';
import type { App } from '../app/app.ts';
import { useLatest, useLoaded, useWakeLock, useWindowEvent } from '../app/hooks.ts';
import { withWords } from '../app/words.ts';
import { IconButton } from '../widgets/icon.tsx';
import { PAUSE } from '../widgets/icons.ts';
import { BaseAlarm } from './base-alarm.tsx';
import { DashLesson } from './dash-lesson.tsx';
import { giveFeedback } from './feedback.ts';
import { runFrames } from './frames.ts';
import { KeyLegend } from './key-legend.tsx';
import { TouchControls } from './touch-controls.tsx';
import { chapterIn, useField } from './use-field.ts';
import { QUIET_TICKS, type HudProps, type TickListener } from './hud-hooks.ts';

export interface BattleViewProps {
  app: App;
  match: Match;
  /** What `?inspect` calls the screen. */
  phase: string;
  /** Whether time passes, and whether the people here have the controls. */
  running: boolean;
  driving: boolean;
  /** How fast the clock runs: 1 is real time. */
  speed(): number;
  /** Changes when the battle leaps in time. */
  jumps?: unknown;
  /** Fills the `hud-main` and `hud-side` boxes. */
  hud: ComponentType<HudProps>;
  /** A word over the field. */
  banner?: ComponentChildren;
  /** While there is one, the rest is out of reach. */
  dialog?: ComponentChildren;
  /** More to place in the layout. */
  children?: ComponentChildren;
  /** For the pause button, and for the key, which also resumes. */
  onPauseKey(): void;
  onPress?(): void;
  onTick?: TickListener;
}

/** Its portraits and lines load as a boss's battle opens, which does not wait for them. */
function Commander(props: HudProps) {
  const Loaded = useLoaded(() => withWords(import('./commander.tsx')).catch(() => undefined))?.Commander;
  return Loaded ? <Loaded {...props} /> : null;
}

/** Any battle on screen: the field, with the HUD and the controls beside it. */
export function BattleView(props: BattleViewProps) {
  const { app, match, phase, running, driving, hud: Hud, dialog } = props;
  const { text, saves } = app;
  const latest = useLatest(props);
  const { canvas, room, renderer } = useField(match, props.jumps, {
    pickUpNames: text.pickUps,
    paint: match.localSeats.length > 0 ? saves.settings.paint : '',
  });
  const people = match.localSeats.length;
  const dashes = hasDash(match.state);
  const controls = useMemo(() => createControls(people, () => latest.current.onPress?.(), dashes), [people, dashes]);
  const listeners = useMemo(() => new Set<TickListener>(), []);
  const chapter = useMemo(() => chapterIn(match.state.setup), [match]);
  const quietTicks = useRef(0);

  function tick() {
    if (isOver(match.state)) return;
    const { cornerAssist, autoFire } = saves.settings;
    const pressed = controls.inputs.map((input, person) => input.take(cornerAssist, autoFire && person === 0));
    const events = match.tick(renderer.current!.turned ? pressed.map(fieldInput) : pressed);
    renderer.current!.onTick(match.state, events);
    app.audio.onTick(match.state, events, { seats: match.localSeats, turned: renderer.current!.turned }, chapter);
    for (const event of events) giveFeedback(app, match, event);
    tell(events);
  }

  function tell(events: readonly GameEvent[]) {
    if (events.length > 0 || ++quietTicks.current % QUIET_TICKS === 0)
      for (const listener of listeners) listener(events);
    latest.current.onTick?.(events);
  }

  useLayoutEffect(() => {
    if (!running) return;
    const stop = runFrames({
      speed: () => latest.current.speed(),
      tick,
      draw: (fraction) => renderer.current!.draw(fraction),
    });
    return () => {
      stop();
      app.audio.rest();
    };
  }, [running, match, controls]);

  useLayoutEffect(() => {
    const onPauseKey = () => latest.current.onPauseKey();
    if (!driving) controls.releaseAll();
    return app.attachBattle({ phase, state: () => match.state, controls: driving ? controls : null, onPauseKey });
  }, [phase, driving, match, controls]);

  useLayoutEffect(() => app.audio.prepare(match.state.setup, chapter), [match]);
  useWakeLock(running);

  // The release of a key held across either of these is never heard.
  useWindowEvent('blur', controls.releaseAll);
  useWindowEvent('visibilitychange', controls.releaseAll);

  const watched = { app, match, listeners };
  return (
    <main class="screen battle" onContextMenu={(event) => event.preventDefault()}>
      <div
        class="battle-layout"
        data-tall={isTurnable(match.state.setup)}
        data-left-handed={saves.settings.leftHanded}
        inert={Boolean(dialog)}
      >
        <div ref={room} class="field-room" />
        <Hud {...watched} />
        <BaseAlarm {...watched} />
        {/* A second finger makes no click, so this acts on the press. */}
        <IconButton
          icon={PAUSE}
          label={text.pause}
          data-testid="pause"
          onPointerDown={props.onPauseKey}
          onClick={({ detail }) => detail === 0 && !dialog && props.onPauseKey()}
        />
        <div class="field">
          <canvas ref={canvas} data-testid="field" role="img" aria-label={text.field} />
          {props.banner}
          {match.state.setup.level.boss && <Commander {...watched} />}
        </div>
        {people > 0 && <TouchControls {...watched} inputs={driving ? controls.inputs : undefined} />}
        {people > 0 && <KeyLegend app={app} people={people} dashes={dashes} />}
        {people > 0 && dashes && !saves.settings.hintsSeen.includes('dash') && <DashLesson {...watched} />}
        {props.children}
      </div>
      {dialog}
    </main>
  );
}
