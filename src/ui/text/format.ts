import { computed, signal } from '@preact/signals';
import type { State } from '../../game/state.ts';

export { formatCountdown, formatTicks } from '../../play/clock.ts';

/** The tag of the language on screen. */
export const languageTag = signal('en');
const grouped = computed(() => new Intl.NumberFormat(languageTag.value));
export const formatScore = (score: number) => grouped.value.format(score);

/** Such as "a, b and c". */
export const formatList = (items: string[]) => new Intl.ListFormat(languageTag.value).format(items);

/** What the people have scored between them. */
export const scoreOf = ({ seats, setup }: State) =>
  seats.reduce((sum, seat, number) => sum + (setup.seats[number]!.wingman ? 0 : seat.score), 0);
