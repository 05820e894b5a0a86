import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isGunFree } from '../../game/combat/guns.ts';
import { chargesReady, hasDash, rechargeOf } from '../../game/movement/dash-spec.ts';
import { tankOf } from '../../game/queries.ts';
import { isOnDash } from '../../input/dash-or-fire.ts';
import type { Button } from '../../input/player-input.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHEVRONS, CROSSHAIR } from '../widgets/icons.ts';
import { PULSES, vibrate } from './feedback.ts';
import { useHudValue, useTicks } from './hud-hooks.ts';
import { discOf, testId, Zone, type ControlProps } from './zones.tsx';

/** The side that fires, and in a run also dashes. All of it takes a thumb, so one that misses a button still acts. */
export function Buttons(props: ControlProps) {
  const { app, match, person, placement } = props;
  const dashes = hasDash(match.state);
  const onlyDashes = dashes && person === 0 && app.saves.settings.autoFire;
  const { zone, handlers } = useThumbs(props);

  return (
    <Zone control="fire" paired={dashes && !onlyDashes} {...placement} zoneRef={zone} {...handlers}>
      {!onlyDashes && <FireButton {...props} />}
      {dashes && <DashButton {...props} />}
    </Zone>
  );
}

function FireButton(props: ControlProps) {
  const { app, match, person } = props;
  const ref = useRef<HTMLDivElement>(null);
  const reloading = useRef(false);

  useTicks(props, () => {
    const tank = tankOf(match.state, match.localSeats[person]!);
    const isReloading = !tank || !isGunFree(match.state, tank);
    if (isReloading !== reloading.current)
      ref.current!.classList.toggle('reloading', (reloading.current = isReloading));
  });

  return (
    <div ref={ref} class="fire" data-testid={testId('fire', person)} role="button" aria-label={app.text.fire}>
      <Icon path={CROSSHAIR} />
    </div>
  );
}

function DashButton(props: ControlProps) {
  const { app, match, person } = props;
  const seat = match.localSeats[person]!;
  const charges = useHudValue(props, () => chargesReady(match.state, seat));
  const recharge = useHudValue(props, () => Math.floor(24 * rechargeOf(match.state, seat)) / 24);
  return (
    <div
      class="dash"
      data-testid={testId('dash', person)}
      data-ready={charges > 0}
      style={{ '--recharge': recharge }}
      role="button"
      aria-label={charges > 1 ? `${app.text.dash.name} ${charges}` : app.text.dash.name}
    >
      <Icon path={CHEVRONS} />
      {charges > 1 && <b>{charges}</b>}
    </div>
  );
}

type Thumb = Record<Button, boolean>;

/** Holds the buttons that thumbs in the `zone` are on. One that slides from Fire onto the dash keeps firing. */
function useThumbs({ app, input }: ControlProps) {
  const zone = useRef<HTMLDivElement>(null);
  const thumbs = useMemo(() => new Map<number, Thumb>(), []);
  const find = (button: Button) => zone.current!.querySelector(`.${button}`);
  const hold = (button: Button, isHeld: boolean) => input?.hold(`${button} button`, isHeld ? button : null);
  useLayoutEffect(() => () => (['fire', 'dash'] as const).forEach((button) => hold(button, false)), [input]);

  function report() {
    for (const button of ['fire', 'dash'] as const) {
      const isHeld = [...thumbs.values()].some((thumb) => thumb[button]);
      find(button)?.classList.toggle('held', isHeld);
      hold(button, isHeld);
    }
  }
  function follow(event: PointerEvent, before?: Thumb) {
    const [fire, dash] = [find('fire'), find('dash')];
    const dashes = !!dash && (!fire || isOnDash(event, discOf(dash), discOf(fire), !!before?.dash));
    if (dashes === before?.dash) return;
    thumbs.set(event.pointerId, { fire: !dashes || !!before?.fire, dash: dashes });
    report();
    if (dashes || !before) vibrate(app, PULSES.press);
  }
  function press(event: PointerEvent) {
    follow(event);
    zone.current!.setPointerCapture(event.pointerId);
  }
  function slide(event: PointerEvent) {
    if (thumbs.has(event.pointerId)) follow(event, thumbs.get(event.pointerId));
  }
  function release({ pointerId }: PointerEvent) {
    thumbs.delete(pointerId);
    report();
  }
  const handlers = { onPointerDown: press, onPointerMove: slide, onPointerUp: release, onPointerCancel: release };
  return { zone, handlers };
}
