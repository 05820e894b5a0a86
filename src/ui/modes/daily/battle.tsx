import './daily.css';
import type { State } from '../../../game/state.ts';
import { practicePlan, twistOfDay, type DailyRun } from '../../../modes/daily/daily.ts';
import { isScored } from '../../../modes/daily/history.ts';
import type { App } from '../../app/app.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import { formatDay } from './today.ts';

export const isScoredRun = ({ saves }: App, { started, results }: DailyRun) =>
  started !== undefined && isScored(saves.records.daily, started, results);

/** There is one saved practice, whatever its day. */
export function practise(app: App, day: number): Promise<void> {
  const { title, text } = app.text.daily.leavePractice;
  const savedDay = app.saves.runs.practice?.day ?? day;
  return play(app, practicePlan(day, newSeed()), {
    title,
    text: text(formatDay(savedDay, app.language)),
    confirm: app.text.play,
  });
}

export { UpgradesButton as InPlaceOfRestart } from '../runs/held-upgrades.tsx';

export const subtitle = ({ text }: App, { setup }: State) =>
  text.twists[twistOfDay(setup.run!.day!, setup.edition)].name;
