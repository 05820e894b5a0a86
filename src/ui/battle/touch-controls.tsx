import './touch-controls.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DIRECTION_NAMES } from '../../game/geometry.ts';
import { isGunFree } from '../../game/combat/guns.ts';
import { tankOf } from '../../game/state.ts';
import type { Hand } from '../../input/hand.ts';
import { attachStick } from '../../input/stick.ts';
import type { Settings } from '../../storage/settings.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR } from '../widgets/icons.ts';
import { PULSES, vibrate } from './feedback.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

/** The knob's travel, as a share of the ring's width. */
const TRAVEL = 0.3;

/** Even with `touch-action: none`, iOS shows its magnifier on a double tap and Chrome drops the tap after a flick. */
export const claimTouch = (event: TouchEvent) => event.preventDefault();

export const orientation = () => (matchMedia('(orientation: portrait)').matches ? 'upright' : 'sideways');

/** The player's size, opacity and place for one control, as the style sheet takes them. */
export function controlStyle(settings: Settings, control: 'stick' | 'fire') {
  const place = settings.controlPlaces[orientation()]?.[control];
  return {
    '--scale': settings.controlSize,
    '--place-x': place?.x,
    '--place-y': place?.y,
    opacity: settings.controlOpacity,
  };
}

/** The stick and the fire button. Without a `hand` they only show. */
export function TouchControls(props: HudProps & { hand: Hand | undefined }) {
  // A touch that lasts across one of these has lost its meaning, or its end.
  const [interruptions, setInterruptions] = useState(0);
  const interrupt = () => setInterruptions(interruptions + 1);
  useWindowEvent('blur', interrupt);
  useWindowEvent('visibilitychange', interrupt);
  useWindowEvent('resize', interrupt);

  const key = `${interruptions} ${Boolean(props.hand)}`;
  return (
    <>
      <Stick key={`stick ${key}`} {...props} />
      <FireButton key={`fire ${key}`} {...props} />
    </>
  );
}

function Stick({ app, hand }: HudProps & { hand: Hand | undefined }) {
  const { settings } = app.saves;
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!hand) return;
    const zone = ref.current!;
    const travel = zone.querySelector('.ring')!.clientWidth * TRAVEL;
    return attachStick(zone, {
      fixed: settings.stick === 'fixed',
      travel,
      deadZone: Math.min(settings.deadZone, travel * 0.7),
      onSteer(direction) {
        zone.dataset.direction = direction === null ? '' : DIRECTION_NAMES[direction];
        hand.hold('stick', direction);
      },
    });
  }, [hand]);

  return (
    <div
      ref={ref}
      class="zone stick-zone"
      data-testid="stick"
      onTouchStart={claimTouch}
      style={controlStyle(settings, 'stick')}
    >
      <div class="ring" />
    </div>
  );
}

function FireButton(props: HudProps & { hand: Hand | undefined }) {
  const { app, match, hand } = props;
  const ref = useRef<HTMLDivElement>(null);
  const fingers = useMemo(() => new Set<number>(), []);
  const waiting = useRef(false);

  useTicks(props, () => {
    const tank = tankOf(match.state, match.localSeats[0]!);
    const isWaiting = !tank || !isGunFree(match.state, tank);
    if (isWaiting !== waiting.current) ref.current!.classList.toggle('waiting', (waiting.current = isWaiting));
  });

  function report() {
    ref.current!.classList.toggle('held', fingers.size > 0);
    hand?.hold('fire button', fingers.size > 0 ? 'fire' : null);
  }
  function press({ pointerId, currentTarget }: PointerEvent) {
    fingers.add(pointerId);
    report();
    vibrate(app, PULSES.press);
    (currentTarget as Element).setPointerCapture(pointerId);
  }
  function release({ pointerId }: PointerEvent) {
    fingers.delete(pointerId);
    report();
  }

  // The whole zone fires, so a thumb that misses the button still does.
  return (
    <div
      class="zone fire-zone"
      style={controlStyle(app.saves.settings, 'fire')}
      onTouchStart={claimTouch}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <div ref={ref} class="fire" data-testid="fire" role="button" aria-label={app.text.fire}>
        <Icon path={CROSSHAIR} />
      </div>
    </div>
  );
}
