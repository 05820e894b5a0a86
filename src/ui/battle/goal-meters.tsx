import './goal-meters.css';
import { bossOf } from '../../game/bosses/bosses.ts';
import { isEscorted } from '../../game/goals/escort.ts';
import { taskOf } from '../../game/objectives/objectives.ts';
import { progressOf } from '../../game/outcome.ts';
import { lorryOf } from '../../game/queries.ts';
import { formatCountdown } from '../text/format.ts';
import { OPENING_TICKS } from './banner.tsx';
import type { DefenceParts } from './defence-view.tsx';
import { useHudValue, type HudProps } from './hud-hooks.ts';

/** Rounded up, so that it is 0 only when nothing is left. */
const percentLeft = ({ left, total }: { left: number; total: number }) => Math.ceil((100 * left) / Math.max(total, 1));

const usePercentLeft = (props: HudProps) => useHudValue(props, () => percentLeft(progressOf(props.match.state)));

interface MeterProps {
  label: string;
  value?: string;
  /** How much of the bar is filled. */
  percent: number;
  /** Red for what is the enemy's, or needs the player now. */
  hostile?: boolean;
  /** In the colour that the field marks a run's objective with. */
  mission?: boolean;
}

function Meter({ label, value, percent, hostile, mission }: MeterProps) {
  return (
    <div
      class={`hud-side meter ${hostile ? 'hostile' : mission ? 'mission' : ''}`}
      style={{ '--filled': `${percent}%` }}
      data-testid="goal"
      role="meter"
      aria-label={[label, value].join(' ').trim()}
      aria-valuenow={percent}
    >
      <span>{label}</span> <b>{value}</b>
    </div>
  );
}

export const HOLD: DefenceParts = {
  Progress(props) {
    const time = useHudValue(props, () => formatCountdown(progressOf(props.match.state).left));
    return <Meter label={props.app.text.goals.hold.name} value={time} percent={100 - usePercentLeft(props)} />;
  },
  shortfall: ({ text }, { left }) => text.meters.toGo(formatCountdown(left)),
};

export const DEMOLISH: DefenceParts = {
  Progress(props) {
    const left = useHudValue(props, () => progressOf(props.match.state).left);
    return <Meter label={props.app.text.meters.factories} value={`×${left}`} percent={usePercentLeft(props)} hostile />;
  },
  shortfall: ({ text }, { left }) => text.meters.factoriesLeft(left),
};

export const ESCORT: DefenceParts = {
  Progress(props) {
    const { app, match } = props;
    const hits = useHudValue(props, () => lorryOf(match.state)?.hitsLeft ?? 0);
    const waits = useHudValue(props, () => {
      const lorry = lorryOf(match.state);
      return lorry !== undefined && !match.state.outcome && !isEscorted(match.state, lorry);
    });
    const label = waits ? app.text.meters.stayClose : app.text.attackers.lorry;
    return <Meter label={label} value={`♥\uFE0E${hits}`} percent={100 - usePercentLeft(props)} hostile={waits} />;
  },
  shortfall: ({ text }, progress) => text.meters.driven(100 - percentLeft(progress)),
};

export const OBJECTIVE: DefenceParts = {
  Progress(props) {
    const { app, match } = props;
    const task = useHudValue(props, () => taskOf(match.state));
    const left = useHudValue(props, () => progressOf(match.state).left);
    const { total } = progressOf(match.state);
    return (
      <Meter
        label={app.text.tasks[task]}
        value={`${total - left}/${total}`}
        percent={100 - percentLeft({ left, total })}
        mission
      />
    );
  },
  shortfall: ({ text }, { left, total }) => text.meters.stepsDone({ done: total - left, total }),
};

export const BOSS: DefenceParts = {
  Progress(props) {
    const { app, match } = props;
    const name = app.text.attackers[match.state.setup.level.boss!];
    const enters = useHudValue(
      props,
      () => match.state.tick > OPENING_TICKS && bossOf(match.state)?.action === 'enter',
    );
    return (
      <>
        <Meter label={name} percent={usePercentLeft(props)} hostile />
        {enters && (
          <div class="over-field">
            <p class="banner boss" role="status">
              <span class="label">{app.text.goals.boss.name}</span> {name}
            </p>
          </div>
        )}
      </>
    );
  },
  shortfall: ({ text }, progress) => text.meters.health(percentLeft(progress)),
};
