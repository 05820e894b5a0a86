import type { GoalName, ObjectiveName } from '../../game/rule-sets.ts';
import type { State } from '../../game/state.ts';
import { ArenaHud } from '../modes/arena/arena-hud.tsx';
import { arenaVerdict, Podium } from '../modes/arena/podium.tsx';
import { TEAM_VIEW } from '../modes/arena/team-view.tsx';
import { DEFENCE_VIEWS } from './defence-views.tsx';
import type { GoalView } from './views.ts';

const GOAL_VIEWS: Record<GoalName | ObjectiveName, GoalView> = {
  ...DEFENCE_VIEWS,
  kills: { Hud: ArenaHud, Standings: Podium, verdict: arenaVerdict },
  teams: TEAM_VIEW,
};

export const viewOf = ({ rules }: State) => GOAL_VIEWS[rules.goal];
