import type { SeatSetup } from '../../../game/setup.ts';
import type { State } from '../../../game/state.ts';
import { partnerIn } from '../../../modes/defence.ts';
import { expeditionPlan, startExpedition, type ExpeditionChoices } from '../../../modes/expedition/expedition.ts';
import type { Rank } from '../../../modes/expedition/ranks.ts';
import { bestKey, type ExpeditionBest } from '../../../modes/expedition/records.ts';
import { writeSeed } from '../../../modes/expedition/seed-link.ts';
import type { Plan } from '../../../modes/mode.ts';
import { afterChoice } from '../../../modes/runs/advance.ts';
import { planOf } from '../../../modes/runs/battles.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { hasEnded, hasMap, isAtVictory, isWon, type Run } from '../../../modes/runs/run.ts';
import { summaryOf } from '../../../modes/runs/summary.ts';
import { isOpen, openUpgrades } from '../../../play/garage/progress.ts';
import { beginBattle } from '../../../play/local-match.ts';
import { progressIn } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { newSeed, openBattle, play } from '../../battle/launch.tsx';
import type { SessionProps } from '../../battle/views.ts';
import { formatScore, formatTicks } from '../../text/format.ts';
import { LocalStops } from '../runs/local-stops.tsx';
import { RunResult } from '../runs/run-result.tsx';
import { runAfter, savedRun } from '../runs/saved-run.ts';
import { SendSeed } from './send-seed.tsx';

/** A backup's choices may name a rank or hull that is not open here. */
export function choicesInForce({ saves }: App): ExpeditionChoices {
  const { partner, rank, hull } = saves.choices.expedition;
  const progress = progressIn(saves);
  const isHullOpen = isOpen(progress, { kind: 'hull', name: hull });
  return { partner, rank: Math.min(rank, progress.rank) as Rank, hull: isHullOpen ? hull : 'player' };
}

export const planExpedition = (app: App, seed: number) =>
  expeditionPlan({ ...choicesInForce(app), seed, pool: openUpgrades(progressIn(app.saves)) });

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

/** Asks first, unless the run that it replaces has just been won. */
export function startRun(app: App, plan: Plan): Promise<void> {
  const saved = savedRun(app, 'expedition');
  if (saved && isAtVictory(saved)) return openBattle(app, beginBattle(plan), app.saves.battles.expedition?.id);
  const { startOver, newRun } = app.text.expedition;
  const battle = saved ? saved.results.length + (hasEnded(saved) ? 0 : 1) : 1;
  return play(app, plan, { title: startOver.title, text: startOver.text(battle), confirm: newRun });
}

/** The same map, cards and tanks, as a run of its own. */
function planAgain(run: Run): Plan {
  const crews = run.members.map(({ seat: { hull, wingman } }) => ({ hull, wingman }));
  return planOf('expedition', { ...startExpedition({ ...run, crews }), id: `${newSeed()}` });
}

export function Result({ app, session }: SessionProps) {
  const text = app.text.expedition;
  const run = runAfter({ app, session });
  if (!hasEnded(run) && !isAtVictory(run))
    return <LocalStops app={app} mode="expedition" run={run} session={session} />;

  const goOn = () => app.saves.changeRun('expedition', run, (latest) => afterChoice(latest, 0, { type: 'goOn' }));
  const records = app.saves.records.expedition;
  const best = records[bestKey(partnerIn(session.match.state.setup), run.rank)];
  const score = totalScore(run.results);
  const note = <>{score > 0 && score === best?.score ? <b>{text.newBest}</b> : best && describeBest(app, best)}</>;
  return (
    <RunResult app={app} session={session} title={isWon(run) ? text.won : text.over} note={note}>
      {hasMap(run) && (
        <>
          {' '}
          <button data-testid="same-seed" onClick={() => startRun(app, planAgain(run))}>
            {app.text.ending.sameSeed}
          </button>
          <SendSeed app={app} address={`seed=${writeSeed(run)}`} summary={summaryOf(run)} />
        </>
      )}
      {!hasEnded(run) && (
        <button data-testid="next" onClick={goOn}>
          {text.endless}
        </button>
      )}
      <button
        ref={focusOnShow}
        class="primary"
        data-testid="retry"
        onClick={() => startRun(app, planExpedition(app, newSeed()))}
      >
        {text.newRun}
      </button>
    </RunResult>
  );
}
