import './touch-controls.css';
import type { HTMLAttributes, Ref } from 'preact';
import type { Point } from '../../game/geometry.ts';
import type { Disc } from '../../input/dash-or-fire.ts';
import type { PlayerInput } from '../../input/player-input.ts';
import type { ControlLayout, Settings } from '../../storage/settings.ts';
import type { HudProps } from './hud-hooks.ts';

export type Control = 'stick' | 'fire';

export const orientation = () => (matchMedia('(orientation: portrait)').matches ? 'upright' : 'sideways');

/** How the player has arranged the controls for the way the screen is held now. */
export const controlLayout = (settings: Settings) => ({
  size: settings.controlSize,
  opacity: settings.controlOpacity,
  ...settings.controlPlaces[orientation()],
});

/** Even with `touch-action: none`, iOS shows its magnifier on a double tap and Chrome drops the tap after a flick. */
const claimTouch = (event: TouchEvent) => event.preventDefault();

export interface Placement {
  layout: ControlLayout;
  /** Whether the stick is on the right of the screen, and the fire button on the left. */
  mirrored: boolean;
}

export interface ControlProps extends HudProps {
  person: number;
  placement: Placement;
  input: PlayerInput | undefined;
}

export const testId = (control: Control | 'dash', person: number) => (person === 0 ? control : `${control}-2`);

/** Where the two buttons of a run rest. Until they are arranged, the dash takes the corner farthest from Fire. */
export function pairedPlaces({ layout, mirrored }: Placement): Record<'fire' | 'dash', Point> {
  const fire = layout.fire ?? { x: mirrored ? 0.16 : 0.84, y: 0.9 };
  const across = (share: number) => (share < 0.5 ? 0.94 : 0.06);
  if (layout.pair) return layout.pair;
  const dash = { x: across(fire.x), y: across(fire.y) };
  // Sideways the zone is a column, and the dash goes just above Fire's usual place.
  return { fire, dash: !layout.fire && orientation() === 'sideways' ? { x: 1 - fire.x, y: 0.3 } : dash };
}

export function discOf(button: Element): Disc {
  const { left, top, width, height } = button.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, radius: width / 2 };
}

interface ZoneProps extends Placement, HTMLAttributes<HTMLDivElement> {
  control: Control;
  /** Whether Fire shares the zone with the dash. */
  paired?: boolean;
  zoneRef?: Ref<HTMLDivElement>;
}

/** A control in the area that takes its thumb. A battle and the preview in Settings both draw this. */
export function Zone({ control, paired, layout, mirrored, zoneRef, children, ...events }: ZoneProps) {
  const pair = paired ? pairedPlaces({ layout, mirrored }) : undefined;
  const place = pair?.fire ?? layout[control];
  return (
    <div
      ref={zoneRef}
      class={`zone ${control}-zone ${(control === 'stick') === mirrored ? 'right' : 'left'}`}
      data-paired={paired}
      style={{
        '--scale': layout.size,
        '--place-x': place?.x,
        '--place-y': place?.y,
        '--dash-x': pair?.dash.x,
        '--dash-y': pair?.dash.y,
        opacity: layout.opacity,
      }}
      onTouchStart={claimTouch}
      {...events}
    >
      {children}
    </div>
  );
}

/** A picture of the stick, for where nothing is driven. */
export function StickAtRest() {
  return (
    <div class="joystick">
      <div class="ring" />
      <div class="knob" />
    </div>
  );
}
