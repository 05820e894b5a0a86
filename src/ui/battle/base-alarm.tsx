import { useSignal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

const ALARM_TICKS = 2.5 * TICKS_PER_SECOND;

/** A warning beside the field while the base or its wall is being hit. */
export function BaseAlarm(props: HudProps) {
  const { app, match } = props;
  const raisedAt = useSignal<number>();
  useTicks(props, (events) => {
    const { tick, outcome } = match.state;
    if (!outcome && events.some(({ type }) => type === 'wallAttacked' || type === 'baseHit')) raisedAt.value = tick;
    // A replay can also leap back to before it.
    else if (outcome || Math.abs(tick - (raisedAt.value ?? tick)) > ALARM_TICKS) raisedAt.value = undefined;
  });

  if (raisedAt.value === undefined) return null;
  const { baseHitsLeft, rules } = match.state;
  return (
    <p class="alarm base-alarm" data-testid="alarm">
      {baseHitsLeft === 1 && rules.baseHits > 1 ? app.text.baseLastHit : app.text.baseAttacked}
    </p>
  );
}
