import type { State } from '../../game/state.ts';

export { formatCountdown, formatTicks } from '../../play/clock.ts';

const grouped = new Intl.NumberFormat('en');
export const formatScore = (score: number) => grouped.format(score);

/** What the people have scored between them. */
export const scoreOf = ({ seats, setup }: State) =>
  seats.reduce((sum, seat, number) => sum + (setup.seats[number]!.wingman ? 0 : seat.score), 0);
