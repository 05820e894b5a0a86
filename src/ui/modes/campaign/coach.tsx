import { useRef } from 'preact/hooks';
import { tankOf } from '../../../game/queries.ts';
import type { State } from '../../../game/state.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { useTicks, type HudProps } from '../../battle/hud-hooks.ts';

/** Each hint goes away once its lesson has held for so many ticks, and does not come back. */
const LESSONS = [
  { hint: 'drive', ticks: TICKS_PER_SECOND / 2, holds: (state: State, seat: number) => tankOf(state, seat)?.moving },
  { hint: 'fire', ticks: TICKS_PER_SECOND, holds: (state: State, seat: number) => state.seats[seat]!.shotsFired > 0 },
  { hint: 'base', ticks: 5 * TICKS_PER_SECOND, holds: () => true },
] as const;

/** Teaches the first stage. */
export function Coach(props: HudProps) {
  const { app, match } = props;
  const { hintsSeen } = app.saves.settings;
  const lesson = LESSONS.find(({ hint }) => !hintsSeen.includes(hint));
  const ticks = useRef(0);
  const lastLook = useRef(match.state.tick);

  useTicks(props, () => {
    const passed = match.state.tick - lastLook.current;
    lastLook.current = match.state.tick;
    if (!lesson?.holds(match.state, match.localSeats[0]!) || (ticks.current += passed) < lesson.ticks) return;
    ticks.current = 0;
    app.changeSettings({ hintsSeen: [...hintsSeen, lesson.hint] });
  });

  if (!lesson) return null;
  const { touch, keys } = app.text.hints[lesson.hint];
  return (
    <p key={lesson.hint} class="coach" data-hint={lesson.hint} role="status">
      <span class="for-touch">{touch}</span>
      <span class="for-keys">{keys}</span>
    </p>
  );
}
