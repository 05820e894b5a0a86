import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createBattle } from '../../game/battle.ts';
import { clamp } from '../../game/geometry.ts';
import { loadStage } from '../../levels/stages.ts';
import { freshStageSetup } from '../../modes/campaign.ts';
import type { Level } from '../../game/setup.ts';
import type { ControlLayout } from '../../storage/settings.ts';
import type { App } from '../app/app.ts';
import { controlLayout, orientation, StickAtRest, Zone, type Control } from '../battle/touch-controls.tsx';
import { useField } from '../battle/use-field.ts';
import { focusOnShow } from '../app/focus.ts';
import { useLoaded, useRerender, useWindowEvent } from '../app/hooks.ts';
import { asPercent, Slider } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR } from '../widgets/icons.ts';

const SIZES = { min: 0.7, max: 1.4, step: 0.05 };

/** The battle screen's own layout, with controls that can be dragged about their zones. */
export function Arrange({ app }: { app: App }) {
  const level = useLoaded(() => loadStage(1));
  useWindowEvent('resize', useRerender());
  return <main class="screen arrange">{level && <Preview app={app} level={level} />}</main>;
}

function Preview({ app, level }: { app: App; level: Level }) {
  const text = app.text.settings;
  const { settings } = app.saves;
  const match = useMemo(
    () => ({ state: createBattle(freshStageSetup(level, 1, 'normal', 0, 'none')), localSeats: [], tick: () => [] }),
    [],
  );
  const { canvas, room } = useField(match);
  const layout = controlLayout(settings);
  const stickZone = useRef<HTMLDivElement>(null);
  const [largest, setLargest] = useState(SIZES.max);
  useLayoutEffect(() => setLargest(largestSize(stickZone.current!)), [innerWidth, innerHeight]);

  const keep = (changed: ControlLayout) =>
    app.changeSettings({ controlPlaces: { ...app.saves.settings.controlPlaces, [orientation()]: changed } });
  const change = (changes: ControlLayout) => keep({ ...controlLayout(app.saves.settings), ...changes });

  function draggable(control: Control) {
    function drag(event: PointerEvent) {
      const zone = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') zone.setPointerCapture(event.pointerId);
      if (zone.hasPointerCapture(event.pointerId)) change({ [control]: placeUnder(event, zone) });
    }
    return { control, layout, mirrored: settings.leftHanded, onPointerDown: drag, onPointerMove: drag };
  }

  return (
    <div class="battle-layout" data-left-handed={settings.leftHanded}>
      <div ref={room} class="field-room" />
      <header class="hud-main">
        <h1 class="readout">
          <span class="label">{text.orientations[orientation()]}</span> <b>{text.arrange}</b>
        </h1>
      </header>
      <div class="field">
        <canvas ref={canvas} aria-hidden="true" />
        <div class="arrange-panel">
          <p>{text.arrangeNote}</p>
          <Slider
            label={text.size}
            {...SIZES}
            max={largest}
            format={asPercent}
            value={Math.min(layout.size, largest)}
            onChange={(size) => change({ size })}
          />
          <Slider
            label={text.opacity}
            min={0.3}
            max={1}
            step={0.1}
            format={asPercent}
            value={layout.opacity}
            onChange={(opacity) => change({ opacity })}
          />
          <div class="buttons">
            <button onClick={() => keep({ size: 1, opacity: 1 })}>{text.reset}</button>
            <button ref={focusOnShow} class="primary" data-testid="back" onClick={app.close}>
              {text.done}
            </button>
          </div>
        </div>
      </div>
      <Zone {...draggable('stick')} zoneRef={stickZone}>
        <StickAtRest />
      </Zone>
      <Zone {...draggable('fire')}>
        <div class="fire">
          <Icon path={CROSSHAIR} />
        </div>
      </Zone>
    </div>
  );
}

const widthIn = (zone: HTMLElement) => zone.querySelector<HTMLElement>('.ring, .fire')!.offsetWidth;

/** The step of the slider past which the stick grows no more. Only the style sheet knows its room, so sizes are tried. */
function largestSize(zone: HTMLElement): number {
  const chosen = zone.style.getPropertyValue('--scale');
  function widthAt(size: number) {
    zone.style.setProperty('--scale', String(size));
    return widthIn(zone);
  }
  const limit = widthAt(SIZES.max);
  let size = SIZES.min + SIZES.step;
  while (widthAt(size) < limit) size += SIZES.step;
  zone.style.setProperty('--scale', chosen);
  return Number(size.toFixed(2));
}

const share = (offset: number, range: number) => clamp(offset / range, 0, 1);

/** Where in its zone a control is to rest so that it lies under the pointer. */
function placeUnder({ x, y }: PointerEvent, zone: HTMLElement) {
  const { left, top, width, height } = zone.getBoundingClientRect();
  const size = widthIn(zone);
  return { x: share(x - left - size / 2, width - size), y: share(y - top - size / 2, height - size) };
}
