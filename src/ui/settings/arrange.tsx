import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { createBattle } from '../../game/battle.ts';
import { loadStage } from '../../levels/stages.ts';
import { freshStageSetup } from '../../modes/campaign.ts';
import type { Level } from '../../game/setup.ts';
import type { App } from '../app/app.ts';
import { claimTouch, controlStyle, orientation } from '../battle/touch-controls.tsx';
import { useField } from '../battle/use-field.ts';
import { focusOnShow } from '../app/focus-on-show.ts';
import { useLoaded, useWindowEvent } from '../app/hooks.ts';
import { asPercent, Slider } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR } from '../widgets/icons.ts';
import { SETTINGS_TEXT } from './text.ts';

type Control = 'stick' | 'fire';

/** The battle screen's own layout, with controls that can be dragged about their zones. */
export function Arrange({ app }: { app: App }) {
  const level = useLoaded(() => loadStage(1));
  useWindowEvent('resize', app.redraw);
  return <main class="screen arrange">{level && <Preview app={app} level={level} />}</main>;
}

function Preview({ app, level }: { app: App; level: Level }) {
  const text = SETTINGS_TEXT[app.language];
  const { settings } = app.saves;
  const match = useMemo(
    () => ({ state: createBattle(freshStageSetup(level, 1, 'normal', 0, 'none')), localSeats: [], tick: () => [] }),
    [],
  );
  const { canvas, room } = useField(match);
  const reset = () => app.changeSettings({ controlSize: 1, controlOpacity: 1, controlPlaces: {} });

  return (
    <div class="battle-layout" data-left-handed={settings.leftHanded}>
      <div ref={room} class="field-room" />
      <header class="hud-main">
        <h1 class="figure">
          <span class="label">{text.touch}</span> <b>{text.arrange}</b>
        </h1>
      </header>
      <div class="field">
        <canvas ref={canvas} aria-hidden="true" />
        <div class="arrange-panel">
          <p>{text.arrangeNote}</p>
          <Slider
            label={text.size}
            min={0.7}
            max={1.4}
            step={0.05}
            format={asPercent}
            value={settings.controlSize}
            onChange={(controlSize) => app.changeSettings({ controlSize })}
          />
          <Slider
            label={text.opacity}
            min={0.3}
            max={1}
            step={0.1}
            format={asPercent}
            value={settings.controlOpacity}
            onChange={(controlOpacity) => app.changeSettings({ controlOpacity })}
          />
          <div class="buttons">
            <button onClick={reset}>{text.reset}</button>
            <button ref={focusOnShow} class="primary" data-testid="back" onClick={app.close}>
              {text.done}
            </button>
          </div>
        </div>
      </div>
      <DraggableZone app={app} control="stick">
        <div class="ring" />
      </DraggableZone>
      <DraggableZone app={app} control="fire">
        <div class="fire">
          <Icon path={CROSSHAIR} />
        </div>
      </DraggableZone>
    </div>
  );
}

const share = (offset: number, range: number) => Math.min(Math.max(offset / range, 0), 1);

function DraggableZone({ app, control, children }: { app: App; control: Control; children: ComponentChildren }) {
  const { settings } = app.saves;

  function drag({ currentTarget, clientX, clientY, pointerId, type }: PointerEvent) {
    const zone = currentTarget as HTMLElement;
    if (type === 'pointerdown') zone.setPointerCapture(pointerId);
    if (!zone.hasPointerCapture(pointerId)) return;

    const box = zone.getBoundingClientRect();
    const size = (zone.firstElementChild as HTMLElement).offsetWidth;
    const place = {
      x: share(clientX - box.left - size / 2, box.width - size),
      y: share(clientY - box.top - size / 2, box.height - size),
    };
    const places = app.saves.settings.controlPlaces;
    app.changeSettings({
      controlPlaces: { ...places, [orientation()]: { ...places[orientation()], [control]: place } },
    });
  }

  return (
    <div
      class={`zone ${control}-zone`}
      data-testid={`arrange-${control}`}
      style={controlStyle(settings, control)}
      onTouchStart={claimTouch}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      {children}
    </div>
  );
}
