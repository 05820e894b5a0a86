import type { SeatSetup } from '../../../game/setup.ts';
import type { State } from '../../../game/state.ts';
import { expeditionPlan, type ExpeditionChoices } from '../../../modes/expedition/expedition.ts';
import type { Rank } from '../../../modes/expedition/ranks.ts';
import type { ExpeditionBest } from '../../../modes/expedition/records.ts';
import type { Plan } from '../../../modes/mode.ts';
import { hasEnded, isAtVictory } from '../../../modes/runs/run.ts';
import { isOpen, openUpgrades } from '../../../play/garage/progress.ts';
import { beginBattle } from '../../../play/local-match.ts';
import { progressIn } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { openBattle, play } from '../../battle/launch.tsx';
import { formatScore, formatTicks } from '../../text/format.ts';
import { savedRun } from '../runs/saved-run.ts';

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
