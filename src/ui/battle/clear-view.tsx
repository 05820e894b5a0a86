import { enemiesLeft } from '../../game/state.ts';
import { Tally } from '../result/tally.tsx';
import type { GoalView } from './views.ts';
import { useFigure, type HudProps } from './hud-hooks.ts';
import { DefenceHud } from './hud.tsx';

/** More enemies than this are given as a number. */
const MOST_PIPS = 20;

function Roster(props: HudProps) {
  const left = useFigure(props, () => enemiesLeft(props.match.state));
  const total = props.match.state.rules.enemies.length;
  const pips = total > MOST_PIPS ? 1 : total;
  return (
    <p class="hud-side roster" role="img" aria-label={props.app.text.enemiesLeft(left)}>
      {Array.from({ length: pips }, (_, pip) => (
        <i class={pip < left ? '' : 'gone'} />
      ))}
      {total > MOST_PIPS && <b>×{left}</b>}
    </p>
  );
}

/** Destroying every enemy, which is stage 1's goal and so comes with the page. */
export const CLEAR_VIEW: GoalView = {
  Hud: (props) => (
    <>
      <DefenceHud {...props} />
      <Roster {...props} />
    </>
  ),
  Standings: Tally,
  verdict({ text }, state) {
    const { result, cause } = state.outcome!;
    return result === 'won'
      ? { won: true, title: text.outcomes[cause], again: text.result.again }
      : {
          won: false,
          title: text.result.gameOver,
          again: text.result.retry,
          shortfall: text.result.left(enemiesLeft(state)),
        };
  },
};
