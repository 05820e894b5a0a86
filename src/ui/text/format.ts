import type { State } from '../../game/state.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';

const grouped = new Intl.NumberFormat('en');
export const formatScore = (score: number) => grouped.format(score);

/** What the people have scored between them. */
export const scoreOf = ({ seats, setup }: State) =>
  seats.reduce((sum, seat, number) => sum + (setup.seats[number]!.wingman ? 0 : seat.score), 0);

/** As minutes and seconds, rounded up. */
export function formatTicks(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
