import { goalIn } from '../../../game/outcome.ts';
import type { State } from '../../../game/state.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import type { App } from '../../app/app.ts';
import type { ModeBattleView, ModeHudProps } from '../../battle/views.ts';
import { useHudValue, type HudProps } from '../../battle/hud-hooks.ts';
import { formatCountdown, formatTicks } from '../../text/format.ts';
import { Icon } from '../../widgets/icon.tsx';
import { BOLT } from '../../widgets/medals.tsx';
import { Coach } from './coach.tsx';

/** What the third medal takes, such as "Beat 0:40". */
export function subtitle({ text }: App, state: State): string {
  const { level } = state.setup;
  if (goalIn(state).fixedLength) return text.baseUnhit;
  return level.par === null ? '' : text.beat(formatTicks(level.par * TICKS_PER_SECOND));
}

function Hud({ goal, ...props }: ModeHudProps) {
  const { stage, level } = props.match.state.setup;
  return (
    <>
      <goal.Hud {...props}>{level.par !== null && <MedalClock {...props} par={level.par} />}</goal.Hud>
      {stage === 1 && <Coach {...props} />}
    </>
  );
}

/** Counts down the time in which the stage must be won for its medal. */
function MedalClock(props: HudProps & { par: number }) {
  const { app, match } = props;
  const par = props.par * TICKS_PER_SECOND;
  const ticksLeft = () => par - (match.state.outcome?.tick ?? match.state.tick);
  const left = useHudValue(props, () => formatCountdown(ticksLeft()));
  return (
    <span
      class={ticksLeft() >= 0 ? 'medal-clock' : 'medal-clock missed'}
      role="timer"
      aria-label={subtitle(app, match.state)}
    >
      <Icon path={BOLT} filled={ticksLeft() >= 0} />
      {left}
    </span>
  );
}

export const CAMPAIGN_VIEW: ModeBattleView = { subtitle, Hud };
