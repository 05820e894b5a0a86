import type { Setup } from '../../game/setup.ts';
import type { Outcome } from '../../game/state.ts';
import { isTeamField } from '../../modes/arena/lineup.ts';
import { isMatch } from '../../modes/challenge/contest.ts';
import type { App } from '../app/app.ts';
import { winningTeam } from '../modes/arena/standings.ts';

/** How a battle ended, as an onlooker would say it. */
export function verdictOn(app: App, setup: Setup, outcome: Outcome | null): string {
  if (!outcome) return app.text.replay.undecided;
  if (!isMatch(setup)) return app.text.outcomes[outcome.cause];
  if (isTeamField(setup.level)) {
    const { teamWins, draw } = app.text.arena;
    const team = winningTeam(setup, outcome);
    return team === undefined ? draw : teamWins[team]!;
  }
  const [winner, ...others] = outcome.winners;
  if (winner === undefined || others.length > 0) return app.text.arena.draw;
  return app.text.arena.wins(setup.seats[winner]!.name || app.text.player(winner + 1));
}
