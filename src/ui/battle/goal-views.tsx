import type { State } from '../../game/state.ts';
import { ArenaHud } from '../modes/arena/arena-hud.tsx';
import { arenaVerdict, Podium } from '../modes/arena/podium.tsx';
import { CLEAR_VIEW } from './clear-view.tsx';
import type { GoalView } from './views.ts';

const GOAL_VIEWS: Record<State['rules']['goal'], GoalView> = {
  clear: CLEAR_VIEW,
  hold: CLEAR_VIEW,
  demolish: CLEAR_VIEW,
  escort: CLEAR_VIEW,
  boss: CLEAR_VIEW,
  kills: { Hud: ArenaHud, Standings: Podium, verdict: arenaVerdict },
};

export const viewOf = ({ rules }: State) => GOAL_VIEWS[rules.goal];
