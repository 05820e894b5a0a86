import type { ComponentType } from 'preact';
import type { Attacker } from '../../game/kinds.ts';
import { progressOf } from '../../game/outcome.ts';
import type { State } from '../../game/state.ts';
import type { App } from '../app/app.ts';
import { Tally } from '../result/tally.tsx';
import { useHudValue, type HudProps } from './hud-hooks.ts';
import { DefenceHud } from './hud.tsx';
import type { GoalView } from './views.ts';

/** What tells one goal from another, among those fought against the enemy. */
export interface DefenceParts {
  /** Fills the `hud-side` box. */
  Progress: ComponentType<HudProps>;
  /** How close a loss was, such as "2 left". */
  shortfall(app: App, progress: ReturnType<typeof progressOf>): string;
}

export function defenceView({ Progress, shortfall }: DefenceParts): GoalView {
  function lossNote(app: App, lost: State) {
    const { result: text, outcomes } = app.text;
    const attacker = lost.lastAttacker;
    // Only a player's own tank has no name here.
    const names: Partial<Record<Attacker, string>> = app.text.attackers;
    const culprit = attacker && text.lastHit(names[attacker] ?? text.ownShot);
    return [`${outcomes[lost.outcome!.cause]} · ${shortfall(app, progressOf(lost))}`, culprit].join('\n').trim();
  }
  return {
    Hud: ({ children, ...props }) => (
      <>
        <DefenceHud {...props}>{children}</DefenceHud>
        <Progress {...props} />
      </>
    ),
    Standings: Tally,
    verdict(app, state) {
      const { result: text, outcomes } = app.text;
      const { result, cause } = state.outcome!;
      return result === 'won'
        ? { won: true, title: outcomes[cause], again: text.again }
        : { won: false, title: text.gameOver, again: text.retry, note: lossNote(app, state) };
    },
  };
}

/** More enemies than this are given as a number. */
const MOST_PIPS = 20;

function Roster(props: HudProps) {
  const left = useHudValue(props, () => progressOf(props.match.state).left);
  const { total } = progressOf(props.match.state);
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

export const CLEAR: DefenceParts = { Progress: Roster, shortfall: ({ text }, { left }) => text.result.left(left) };
