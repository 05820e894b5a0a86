import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

const ALARM_TICKS = 2.5 * TICKS_PER_SECOND;

/** A strip across the field while the base or its wall is being hit. */
export function BaseAlarm(props: HudProps) {
  const { app, match } = props;
  const [raisedAt, setRaisedAt] = useState<number>();
  useTicks(props, (events) => {
    const { tick, outcome } = match.state;
    if (!outcome && events.some(({ type }) => type === 'wallAttacked' || type === 'baseHit')) setRaisedAt(tick);
    // A replay can also leap back to before it.
    else if (outcome || Math.abs(tick - (raisedAt ?? tick)) > ALARM_TICKS) setRaisedAt(undefined);
  });

  if (raisedAt === undefined) return null;
  const { baseHitsLeft, rules } = match.state;
  return (
    <p class="alarm" data-testid="alarm">
      {baseHitsLeft === 1 && rules.baseHits > 1 ? app.text.baseLastHit : app.text.baseAttacked}
    </p>
  );
}
