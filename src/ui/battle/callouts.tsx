import './callouts.css';
import { useState } from 'preact/hooks';
import type { GameEvent } from '../../game/events.ts';
import { CELL, TICKS_PER_SECOND } from '../../game/units.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

/** The newest event that `picks`, for so many seconds of the battle's time. */
function useRecent<Event extends GameEvent>(props: HudProps, seconds: number, picks: (event: GameEvent) => event is Event) {
  const [recent, setRecent] = useState<{ event: Event; tick: number }>();
  useTicks(props, (events) => {
    const { tick } = props.match.state;
    const event = events.find(picks);
    if (event) setRecent({ event, tick });
    // A replay can also leap back to before it.
    else if (recent && Math.abs(tick - recent.tick) > seconds * TICKS_PER_SECOND) setRecent(undefined);
  });
  return recent;
}

/** Words on the field: the base's alarm, and the name of a pick-up where it was taken. */
export function Callouts(props: HudProps) {
  const { text } = props.app;
  const { field, outcome, baseHitsLeft, rules } = props.match.state;
  const alarm = useRecent(props, 2.5, (event) => event.type === 'wallAttacked' || event.type === 'baseHit');
  const taken = useRecent(props, 1.5, (event) => event.type === 'pickUpTaken');
  const isLastChance = baseHitsLeft === 1 && rules.baseHits > 1;
  return (
    <>
      {alarm && !outcome && (
        <p class="alarm" data-testid="alarm">
          {isLastChance ? text.baseLastHit : text.baseAttacked}
        </p>
      )}
      {taken && (
        <p
          key={taken}
          class="pick-up-name"
          style={{ '--x': taken.event.x / CELL / field.columns, '--y': taken.event.y / CELL / field.rows }}
        >
          {text.pickUps[taken.event.kind]}
        </p>
      )}
    </>
  );
}
