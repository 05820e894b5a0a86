import './touch-controls.css';
import type { HTMLAttributes, Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isGunFree } from '../../game/combat/guns.ts';
import { DIRECTION_NAMES } from '../../game/geometry.ts';
import { tankOf } from '../../game/state.ts';
import type { Action, PlayerInput } from '../../input/player-input.ts';
import { attachStick } from '../../input/stick.ts';
import { SEAT_COLOURS } from '../../render/palette.ts';
import type { ControlLayout, Settings } from '../../storage/settings.ts';
import { useRerender, useWindowEvent } from '../app/hooks.ts';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR } from '../widgets/icons.ts';
import { PULSES, vibrate } from './feedback.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

export type Control = 'stick' | 'fire';

export const orientation = () => (matchMedia('(orientation: portrait)').matches ? 'upright' : 'sideways');

const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

/** Whether this is a touch screen with room for the field and two sets of controls. */
export const twoFitByTouch = () =>
  isTouchScreen() && Math.max(innerWidth, innerHeight) >= 640 && Math.min(innerWidth, innerHeight) >= 320;

/** Whether a second person here goes without controls on this touch screen. `onLost` hears when they are taken away. */
export function useLacksRoomForTwo(people: number, onLost: () => void): boolean {
  const lacksRoom = () => people > 1 && isTouchScreen() && !twoFitByTouch();
  const [lacks, setLacks] = useState(lacksRoom);
  useWindowEvent('resize', () => {
    if (lacksRoom() && !lacks) onLost();
    setLacks(lacksRoom());
  });
  return lacks;
}

/** How the player has arranged the controls for the way the screen is held now. */
export const controlLayout = (settings: Settings) => ({
  size: settings.controlSize,
  opacity: settings.controlOpacity,
  ...settings.controlPlaces[orientation()],
});

/** Even with `touch-action: none`, iOS shows its magnifier on a double tap and Chrome drops the tap after a flick. */
const claimTouch = (event: TouchEvent) => event.preventDefault();

interface Placement {
  layout: ControlLayout;
  /** Whether the stick is on the right of the screen, and the fire button on the left. */
  mirrored: boolean;
}

interface ZoneProps extends Placement, HTMLAttributes<HTMLDivElement> {
  control: Control;
  zoneRef?: Ref<HTMLDivElement>;
}

/** One control in the area that takes its thumb. A battle and the preview in Settings both draw this. */
export function Zone({ control, layout, mirrored, zoneRef, children, ...events }: ZoneProps) {
  const place = layout[control];
  return (
    <div
      ref={zoneRef}
      class={`zone ${control}-zone ${(control === 'stick') === mirrored ? 'right' : 'left'}`}
      style={{ '--scale': layout.size, '--place-x': place?.x, '--place-y': place?.y, opacity: layout.opacity }}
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

/** A stick and a fire button for the first person here, and for the second where they fit. Without `inputs` they only show. */
export function TouchControls({ inputs, ...hud }: HudProps & { inputs: PlayerInput[] | undefined }) {
  // A touch that lasts across one of these has lost its meaning, or its end.
  const [interruptions, setInterruptions] = useState(0);
  const interrupt = () => setInterruptions(interruptions + 1);
  useWindowEvent('blur', interrupt);
  useWindowEvent('visibilitychange', interrupt);
  useWindowEvent('orientationchange', interrupt);
  useWindowEvent('resize', useRerender());

  const { settings } = hud.app.saves;
  const { localSeats, state } = hud.match;
  const key = `${interruptions} ${orientation()} ${Boolean(inputs)}`;
  function controlsOf(person: number, placement: Placement) {
    const props = { ...hud, person, placement, input: inputs?.[person] };
    return [<Stick key={`stick ${key}`} {...props} />, <FireButton key={`fire ${key}`} {...props} />];
  }

  if (localSeats.length < 2 || !twoFitByTouch())
    return <>{controlsOf(0, { layout: controlLayout(settings), mirrored: settings.leftHanded })}</>;
  // Upright, the second player sits opposite, with their left hand on the right of the screen.
  const mirrored = [settings.leftHanded, orientation() === 'upright'];
  return (
    <>
      {localSeats.slice(0, 2).map((seat, person) => (
        <div
          class={person === 0 ? 'shared' : 'shared second'}
          style={{ '--colour': SEAT_COLOURS[state.setup.seats[seat]!.colour] }}
        >
          {controlsOf(person, { layout: {}, mirrored: mirrored[person]! })}
        </div>
      ))}
    </>
  );
}

interface ControlProps extends HudProps {
  person: number;
  placement: Placement;
  input: PlayerInput | undefined;
}

const testId = (control: Control, person: number) => (person === 0 ? control : `${control}-2`);

function Stick({ app, person, placement, input }: ControlProps) {
  const { settings } = app.saves;
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!input) return;
    const zone = ref.current!;
    return attachStick(zone, {
      fixed: settings.stick === 'fixed',
      deadZone: settings.deadZone,
      onSteer(direction) {
        zone.dataset.direction = direction === null ? '' : DIRECTION_NAMES[direction];
        input.hold('stick', direction);
      },
    });
  }, [input]);

  return (
    <Zone control="stick" {...placement} zoneRef={ref} data-testid={testId('stick', person)}>
      {!input && <StickAtRest />}
    </Zone>
  );
}

function FireButton(props: ControlProps) {
  const { app, match, person, placement } = props;
  const { ref, handlers } = useHeldButton(props, 'fire');
  const reloading = useRef(false);

  useTicks(props, () => {
    const tank = tankOf(match.state, match.localSeats[person]!);
    const isReloading = !tank || !isGunFree(match.state, tank);
    if (isReloading !== reloading.current)
      ref.current!.classList.toggle('reloading', (reloading.current = isReloading));
  });

  // The whole zone fires, so a thumb that misses the button still does.
  return (
    <Zone control="fire" {...placement} {...handlers}>
      <div ref={ref} class="fire" data-testid={testId('fire', person)} role="button" aria-label={app.text.fire}>
        <Icon path={CROSSHAIR} />
      </div>
    </Zone>
  );
}

/** Holds `action` while any finger is on the element that has the `handlers`, and marks the `ref` as held meanwhile. */
function useHeldButton({ app, input }: ControlProps, action: Action) {
  const ref = useRef<HTMLDivElement>(null);
  const fingers = useMemo(() => new Set<number>(), []);
  const hold = (isHeld: boolean) => input?.hold(`${action} button`, isHeld ? action : null);
  useLayoutEffect(() => () => hold(false), [input]);

  function report() {
    ref.current!.classList.toggle('held', fingers.size > 0);
    hold(fingers.size > 0);
  }
  function press(event: PointerEvent) {
    fingers.add(event.pointerId);
    report();
    vibrate(app, PULSES.press);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
  function release({ pointerId }: PointerEvent) {
    fingers.delete(pointerId);
    report();
  }
  return { ref, handlers: { onPointerDown: press, onPointerUp: release, onPointerCancel: release } };
}
