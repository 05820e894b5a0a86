import { mondayOf, weeklyPlan, type WeeklyRun } from '../../../modes/daily/weekly.ts';
import type { ExpeditionBest } from '../../../modes/expedition/records.ts';
import type { App } from '../../app/app.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import { addressOf } from '../../sharing/shareable.ts';
import { formatScore } from '../../text/format.ts';
import { writeDate } from '../daily/today.ts';

export { UpgradesButton as InPlaceOfRestart } from '../runs/held-upgrades.tsx';

export const weeklyHash = (week: number) => `#weekly=${writeDate(mondayOf(week))}`;

/** There is one saved try, whatever its week. */
export const tryWeek = (app: App, week: number) =>
  play(app, weeklyPlan(week, newSeed()), { ...app.text.weekly.leave, confirm: app.text.play });

/** A week's best as lines for a chat. */
export function linesOfWeek({ text }: App, { week, twists, length }: WeeklyRun, best: ExpeditionBest): string {
  return [
    `${text.gameName} · ${text.modes.weekly} ${writeDate(mondayOf(week))}`,
    twists!.map((twist) => text.twists[twist].name).join(' + '),
    `${best.battles >= length ? '🏆' : '💥'} ${best.battles}/${length} · ${formatScore(best.score)}`,
    addressOf(weeklyHash(week)),
  ].join('\n');
}
