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

export const DEFENCE_VIEWS = {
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
};
