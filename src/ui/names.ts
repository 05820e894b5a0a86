import { TICKS_PER_SECOND } from '../game/units.ts';
import { translated } from './language.ts';

// Words that several screens share, and a first battle does not need.

export const CHAPTER_NAMES = translated(
  ['The Meadows', 'River Country', 'The Desert', 'The Frozen North', 'The Fortress'],
  ['青青原野', '河网水乡', '大漠黄沙', '冰封北境', '钢铁要塞'],
);

/** As minutes and seconds, rounded up. */
export function formatTicks(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
