import { useSignal } from '@preact/signals';
import { isInCircle } from '../../game/geometry.ts';
import { chargesReady } from '../../game/movement/dash-spec.ts';
import { isEnemy, isInPlay, tankOf } from '../../game/queries.ts';
import type { State } from '../../game/state.ts';
import { CELL, TICKS_PER_SECOND } from '../../game/units.ts';
import { keyLabel, keysWith } from '../../input/keys.ts';
import { useTicks, type HudProps } from './hud-hooks.ts';

const NEAR = 12 * CELL;
const SHOWN_TICKS = 7 * TICKS_PER_SECOND;
/** The goal's introduction has the same place, and comes first. */
const FIRST_TICK = 6 * TICKS_PER_SECOND;
const REST_TICKS = 10 * TICKS_PER_SECOND;

function isUsefulNow(state: State, seat: number): boolean {
  const own = tankOf(state, seat);
  if (!own || chargesReady(state, seat) === 0) return false;
  return state.tanks.some((tank) => isEnemy(tank) && isInPlay(tank) && isInCircle(tank, own, NEAR));
}

/** Points to the dash as enemies close in, now and then, until the player has used it. */
export function DashLesson(props: HudProps) {
  const { app, match } = props;
  const shown = useSignal(false);
  const changesAt = useSignal(FIRST_TICK);

  useTicks(props, (events) => {
    const { state, localSeats } = match;
    const { hintsSeen } = app.saves.settings;
    if (events.some((event) => event.type === 'dashed' && localSeats.includes(event.seat))) {
      if (!hintsSeen.includes('dash')) app.changeSettings({ hintsSeen: [...hintsSeen, 'dash'] });
    } else if (state.outcome) shown.value = false;
    else if (state.tick >= changesAt.peek() && (shown.peek() || isUsefulNow(state, localSeats[0]!))) {
      shown.value = !shown.peek();
      changesAt.value = state.tick + (shown.peek() ? SHOWN_TICKS : REST_TICKS);
    }
  });

  if (!shown.value) return null;
  const { lesson } = app.text.dash;
  return (
    <p class="coach" data-hint="dash" data-testid="dash-lesson" role="status">
      <span class="for-touch">{lesson.touch}</span>
      <span class="for-keys">{lesson.keys(keyLabel(keysWith(app.saves.settings.keys).dash1[0]!))}</span>
    </p>
  );
}
