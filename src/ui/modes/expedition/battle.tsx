import type { SeatSetup } from '../../../game/setup.ts';
import type { State } from '../../../game/state.ts';
import { partnerIn } from '../../../modes/defence.ts';
import { expeditionPlan } from '../../../modes/expedition/expedition.ts';
import type { Rank } from '../../../modes/expedition/ranks.ts';
import { bestKey, highestOpenRank, type ExpeditionBest } from '../../../modes/expedition/records.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { isLost } from '../../../modes/runs/run.ts';
import { partsNeeded } from '../../../play/garage/unlocks.ts';
import type { Match } from '../../../play/match.ts';
import { partsIn, unlockedUpgrades } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { useRerender } from '../../app/hooks.ts';
import { newSeed, play } from '../../battle/launch.tsx';
import type { SessionProps } from '../../battle/views.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { CardChoice } from '../runs/card-choice.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter } from '../runs/saved-run.ts';

/** A new run, with the choices in force. A backup's choices may name a rank or hull that is not open here. */
export function planExpedition({ saves }: App, seed: number) {
  const choices = saves.choices.expedition;
  const rank = Math.min(choices.rank, highestOpenRank(saves.records.expedition)) as Rank;
  const hull = partsNeeded({ kind: 'hull', name: choices.hull }) <= partsIn(saves) ? choices.hull : 'player';
  return expeditionPlan({ ...choices, rank, hull, seed, pool: unlockedUpgrades(saves) });
}

export function describeBest(app: App, { score, battles, ticks }: ExpeditionBest): string {
  const text = app.text.expedition;
  const best = text.best({ score: formatScore(score), battles });
  return ticks === null ? best : `${best} · ${text.fastest(formatTicks(ticks))}`;
}

export { UpgradesButton as InPlaceOfRestart } from '../runs/held-upgrades.tsx';

/** Names what was not picked from cards: the guns that the tanks set out with, and then a wingman's latest upgrade. */
export function subtitle({ text }: App, { setup: { run, seats } }: State): string {
  const latestOf = ({ upgrades }: SeatSetup) => text.upgrades[upgrades!.at(-1)!].name;
  const { heldBy } = text.expedition;
  const names = seats
    .filter(({ wingman }) => wingman || run!.battle === 1)
    .map((seat) => (seat.wingman ? heldBy({ holder: text.result.wingman, upgrade: latestOf(seat) }) : latestOf(seat)));
  return [...new Set(names)].join(' · ');
}

/** The winning battles after which the player chose to go on. Their cards come back after a replay. */
const goesOnFrom = new WeakSet<Match>();

export function Result({ app, session }: SessionProps) {
  const text = app.text.expedition;
  const rerender = useRerender();
  const run = runAfter({ app, session });
  const isVictory = !isLost(run) && run.results.length === run.length;
  if (goesOnFrom.has(session.match) || !(isVictory || isLost(run)))
    return <CardChoice app={app} mode="expedition" run={run} session={session} />;

  function goOn() {
    goesOnFrom.add(session.match);
    rerender();
  }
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
        onClick={() => (isVictory ? goOn() : play(app, planExpedition(app, newSeed())))}
      >
        {isVictory ? text.endless : text.newRun}
      </button>
    </RunResult>
  );
}
