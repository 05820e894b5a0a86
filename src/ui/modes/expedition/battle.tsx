import { useState } from 'preact/hooks';
import type { State } from '../../../game/state.ts';
import { partnerIn } from '../../../modes/defence.ts';
import { EXPEDITION_BATTLES } from '../../../modes/expedition/course.ts';
import { expeditionPlan } from '../../../modes/expedition/expedition.ts';
import type { Rank } from '../../../modes/expedition/ranks.ts';
import { bestKey, highestOpenRank, type ExpeditionBest } from '../../../modes/expedition/records.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { isLost } from '../../../modes/runs/run.ts';
import { partsNeeded } from '../../../play/garage/unlocks.ts';
import { partsIn, unlockedUpgrades } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import type { SessionProps } from '../../battle/views.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { UPGRADE_WORDS } from '../../upgrades/text.ts';
import { CardChoice } from '../runs/card-choice.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';
import { EXPEDITION_TEXT } from './text.ts';

/** A new run, with the choices in force. A backup's choices may name a rank or hull that is not open here. */
export function planExpedition({ saves }: App, seed: number) {
  const choices = saves.choices.expedition;
  const rank = Math.min(choices.rank, highestOpenRank(saves.records.expedition)) as Rank;
  const hull = partsNeeded({ kind: 'hull', name: choices.hull }) <= partsIn(saves) ? choices.hull : 'player';
  return expeditionPlan({ ...choices, rank, hull, seed, pool: unlockedUpgrades(saves) });
}

export function describeBest({ language }: App, { score, battles, ticks }: ExpeditionBest): string {
  const text = EXPEDITION_TEXT[language];
  const best = text.best(formatScore(score), battles);
  return ticks === null ? best : `${best} · ${text.fastest(formatTicks(ticks))}`;
}

export { UpgradesButton as InPlaceOfRestart } from '../runs/held-upgrades.tsx';

/** The first battle names the gun that the player sets out with. */
export const subtitle = ({ language }: App, { setup: { run, seats } }: State) =>
  run!.battle === 1 ? seats[0]!.upgrades!.map((name) => UPGRADE_WORDS[language][name][0]).join(' · ') : '';

export function Result({ app, session }: SessionProps) {
  const text = EXPEDITION_TEXT[app.language];
  const [goesOn, setGoesOn] = useState(false);
  const run = runAfter(session);
  const isVictory = !isLost(run) && run.results.length === EXPEDITION_BATTLES;
  if (goesOn || !(isVictory || isLost(run))) return <CardChoice app={app} session={session} />;

  const records = app.saves.records.expedition;
  const best = records[bestKey(partnerIn(session.match.state.setup), run.rank)];
  const score = totalScore(run.results);
  const highest = highestOpenRank(records);
  const note = (
    <>
      {score > 0 && score === best?.score ? <b>{text.newBest}</b> : best && describeBest(app, best)}
      {isVictory && highest === run.rank + 1 && <b> {text.opened(highest)}</b>}
    </>
  );
  return (
    <RunResult app={app} session={session} title={isVictory ? text.won : text.over} note={note}>
      <button
        ref={focusOnShow}
        class="primary"
        data-testid={isVictory ? 'next' : 'retry'}
        onClick={() => (isVictory ? setGoesOn(true) : play(app, planExpedition(app, newSeed())))}
      >
        {isVictory ? text.endless : text.newRun}
      </button>
    </RunResult>
  );
}
