import type { GoalName, ObjectiveName } from '../../game/rule-sets.ts';
import type { State } from '../../game/state.ts';
import { ArenaHud } from '../modes/arena/arena-hud.tsx';
import { arenaVerdict, Podium } from '../modes/arena/podium.tsx';
import { TEAM_VIEW } from '../modes/arena/team-view.tsx';
import { CLEAR, defenceView, type DefenceParts } from './defence-view.tsx';
import { BOSS, DEMOLISH, ESCORT, HOLD, OBJECTIVE } from './goal-meters.tsx';
import { Introductions } from './introductions.tsx';
import type { GoalView } from './views.ts';

function defence(parts: DefenceParts): GoalView {
  const view = defenceView(parts);
  return {
    ...view,
    Hud: (props) => (
      <>
        <view.Hud {...props} />
        {props.match.localSeats.length > 0 && <Introductions {...props} />}
      </>
    ),
  };
}

const OBJECTIVE_VIEW = defence(OBJECTIVE);

const GOAL_VIEWS: Record<GoalName | ObjectiveName, GoalView> = {
  clear: defence(CLEAR),
  hold: defence(HOLD),
  demolish: defence(DEMOLISH),
  escort: defence(ESCORT),
  boss: defence(BOSS),
  relays: OBJECTIVE_VIEW,
  factories: OBJECTIVE_VIEW,
  courier: OBJECTIVE_VIEW,
  crates: OBJECTIVE_VIEW,
  captive: OBJECTIVE_VIEW,
  kills: { Hud: ArenaHud, Standings: Podium, verdict: arenaVerdict },
  teams: TEAM_VIEW,
};

export const viewOf = ({ rules }: State) => GOAL_VIEWS[rules.goal];
