import { useSignal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { overtimeOf } from '../../game/waves/spotter.ts';
import { formatCountdown } from '../text/format.ts';
import { useHudValue, useTicks, type HudProps } from './hud-hooks.ts';

const ALARM_TICKS = 2.5 * TICKS_PER_SECOND;

/** The spotter's shelling of the base is announced this long before it begins. */
const OVERTIME_NOTICE_TICKS = 20 * TICKS_PER_SECOND;

/** What is coming for the base, or else nothing. */
function threatIn({ app: { text }, match: { state } }: HudProps): string {
  if (state.outcome) return '';
  const left = state.spotter ? overtimeOf(state) - state.tick : Infinity;
  if (left <= 0) return text.meters.shelled;
  if (left <= OVERTIME_NOTICE_TICKS) return text.meters.overtime(formatCountdown(left));
  return state.tanks.some((tank) => tank.role === 'raider' && tank.appearing + tank.shield > 0) ? text.meters.raid : '';
}

/** A warning beside the field while the base or its wall is being hit, or is about to be. */
export function BaseAlarm(props: HudProps) {
  const { app, match } = props;
  const raisedAt = useSignal<number>();
  useTicks(props, (events) => {
    const { tick, outcome } = match.state;
    if (!outcome && events.some(({ type }) => type === 'wallAttacked' || type === 'baseHit')) raisedAt.value = tick;
    // A replay can also leap back to before it.
    else if (outcome || Math.abs(tick - (raisedAt.value ?? tick)) > ALARM_TICKS) raisedAt.value = undefined;
  });

  const threat = useHudValue(props, () => threatIn(props));

  if (raisedAt.value === undefined && !threat) return null;
  const { baseHitsLeft, rules } = match.state;
  return (
    <p class="alarm base-alarm" data-testid="alarm">
      {threat || (baseHitsLeft === 1 && rules.baseHits > 1 ? app.text.baseLastHit : app.text.baseAttacked)}
    </p>
  );
}
