import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DIRECTION_NAMES } from '../../game/geometry.ts';
import type { PlayerInput } from '../../input/player-input.ts';
import { attachStick } from '../../input/stick.ts';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { useRerender, useWindowEvent } from '../app/hooks.ts';
import { Buttons } from './buttons.tsx';
import type { HudProps } from './hud-hooks.ts';
import { controlLayout, orientation, StickAtRest, testId, Zone, type ControlProps, type Placement } from './zones.tsx';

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

/** A stick and buttons for the first person here, and for the second where they fit. Without `inputs` they only show. */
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
    return [<Stick key={`stick ${key}`} {...props} />, <Buttons key={`buttons ${key}`} {...props} />];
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
