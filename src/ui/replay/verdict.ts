import type { Setup } from '../../game/setup.ts';
import type { Outcome } from '../../game/state.ts';
import { isTeamField } from '../../modes/arena/lineup.ts';
import { isMatch } from '../../modes/challenge/contest.ts';
import type { App } from '../app/app.ts';
import { winningTeam } from '../modes/arena/standings.ts';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import { REPLAY_TEXT } from './text.ts';

/** How a battle ended, as an onlooker would say it. */
export function verdictOn(app: App, setup: Setup, outcome: Outcome | null): string {
  if (!outcome) return REPLAY_TEXT[app.language].undecided;
  if (!isMatch(setup)) return app.text.outcomes[outcome.cause];
  if (isTeamField(setup.level)) {
    const { teams, wins, draw } = ARENA_TEXT[app.language];
    const team = winningTeam(setup, outcome);
    return team === undefined ? draw : wins(teams[team]!);
  }
  const [winner, ...others] = outcome.winners;
  if (winner === undefined || others.length > 0) return ARENA_TEXT[app.language].draw;
  return ARENA_TEXT[app.language].wins(setup.seats[winner]!.name || app.text.player(winner + 1));
}
