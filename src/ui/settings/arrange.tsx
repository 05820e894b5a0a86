import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createBattle } from '../../game/battle.ts';
import { clamp, type Point } from '../../game/geometry.ts';
import { loadStage } from '../../levels/stages.ts';
import { freshStageSetup } from '../../modes/campaign.ts';
import type { Level, Setup } from '../../game/setup.ts';
import { GROUND, type Terrain } from '../../game/terrain.ts';
import { gapTo, type Disc } from '../../input/dash-or-fire.ts';
import type { Button } from '../../input/player-input.ts';
import type { ControlLayout } from '../../storage/settings.ts';
import type { App } from '../app/app.ts';
import { controlLayout, discOf, orientation, pairedPlaces, StickAtRest, Zone, type Control } from '../battle/zones.tsx';
import { useField } from '../battle/use-field.ts';
import { focusOnShow } from '../app/focus.ts';
import { useLoaded, useRerender, useWindowEvent } from '../app/hooks.ts';
import { asPercent, Slider, Switch } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CHEVRONS, CROSSHAIR } from '../widgets/icons.ts';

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
  const [inRun, setInRun] = useState(false);
  const match = useMemo(() => {
    const setup = freshStageSetup(level, 1, 'normal', 0, 'none');
    return { state: createBattle(inRun ? onTallField(setup) : setup), localSeats: [], tick: () => [] };
  }, [inRun]);
  const paired = inRun && !settings.autoFire;
  const { canvas, room } = useField(match);
  const layout = controlLayout(settings);
  const stickZone = useRef<HTMLDivElement>(null);
  const [largest, setLargest] = useState(SIZES.max);
  useLayoutEffect(() => setLargest(largestSize(stickZone.current!)), [innerWidth, innerHeight, inRun]);

  const keep = (changed: ControlLayout) =>
    app.changeSettings({ controlPlaces: { ...app.saves.settings.controlPlaces, [orientation()]: changed } });
  const change = (changes: ControlLayout) => keep({ ...controlLayout(app.saves.settings), ...changes });

  const dragged = useRef<Button>('fire');
  /** The nearer button is picked up, and is never put down on the other. */
  function dragOneOfPair(event: PointerEvent, zone: HTMLElement) {
    const [fire, dash] = ['.fire', '.dash'].map((button) => discOf(zone.querySelector(button)!)) as [Disc, Disc];
    if (event.type === 'pointerdown') dragged.current = gapTo(dash, event) < gapTo(fire, event) ? 'dash' : 'fire';
    const [{ radius }, other] = dragged.current === 'dash' ? [dash, fire] : [fire, dash];
    const { left, top, right, bottom } = zone.getBoundingClientRect();
    const centre = {
      x: clamp(event.x, left + radius, right - radius),
      y: clamp(event.y, top + radius, bottom - radius),
    };
    if (gapTo(other, centre) < radius) return;
    const pair = pairedPlaces({ layout, mirrored: settings.leftHanded });
    change({ pair: { ...pair, [dragged.current]: placeUnder(centre, zone, 2 * radius) } });
  }

  function draggable(control: Control) {
    function drag(event: PointerEvent) {
      const zone = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') zone.setPointerCapture(event.pointerId);
      if (!zone.hasPointerCapture(event.pointerId)) return;
      if (control === 'fire' && paired) dragOneOfPair(event, zone);
      else change({ [control]: placeUnder(event, zone, widthIn(zone)) });
    }
    return { control, layout, mirrored: settings.leftHanded, onPointerDown: drag, onPointerMove: drag };
  }

  return (
    <div class="battle-layout" data-tall={inRun} data-left-handed={settings.leftHanded}>
      <div ref={room} class="field-room" />
      <header class="hud-main">
        <h1 class="readout">
          <span class="label">{text.orientations[orientation()]}</span> <b>{text.arrange}</b>
        </h1>
      </header>
      <div class="field">
        <canvas ref={canvas} aria-hidden="true" />
        <div class="arrange-panel on-light">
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
          <Switch label={text.withDash} value={inRun} onChange={setInRun} />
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
      <Zone {...draggable('fire')} paired={paired}>
        {(paired || !inRun) && (
          <div class="fire">
            <Icon path={CROSSHAIR} />
          </div>
        )}
        {inRun && (
          <div class="dash" data-ready>
            <Icon path={CHEVRONS} />
          </div>
        )}
      </Zone>
    </div>
  );
}

/** A stage's setup on bare ground of a run's shape, which is all that the layout asks of it. */
function onTallField(setup: Setup): Setup {
  const [columns, rows] = [20, 32];
  const ground = { columns, rows, cells: Array<Terrain>(columns * rows).fill(GROUND) };
  const markers = { base: { column: 9, row: 30 }, starts: [{ column: 5, row: 30 }], gates: [] };
  return { ...setup, level: { ...setup.level, ...ground, ...markers }, run: { battle: 1, scenery: 0, figures: {} } };
}

const widthIn = (zone: HTMLElement) => zone.querySelector<HTMLElement>('.ring, .fire, .dash')!.offsetWidth;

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
function placeUnder({ x, y }: Point, zone: HTMLElement, size: number) {
  const { left, top, width, height } = zone.getBoundingClientRect();
  return { x: share(x - left - size / 2, width - size), y: share(y - top - size / 2, height - size) };
}
