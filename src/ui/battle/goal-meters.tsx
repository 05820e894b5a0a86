import './goal-meters.css';
import { bossOf } from '../../game/bosses/bosses.ts';
import { isEscorted } from '../../game/goals/escort.ts';
import { progressOf } from '../../game/outcome.ts';
import { lorryOf } from '../../game/state.ts';
import { ATTACKER_NAMES, GOAL_TEXT } from '../text/encounters.ts';
import { formatCountdown } from '../text/format.ts';
import { translated } from '../text/language.ts';
import { OPENING_TICKS } from './banner.tsx';
import type { DefenceParts } from './defence-view.tsx';
import { useFigure, type HudProps } from './hud-hooks.ts';

const TEXT = translated(
  {
    factories: 'Factories',
    stayClose: 'Stay close',
    toGo: (time: string) => `${time} to go`,
    factoriesLeft: (count: number) => (count === 1 ? '1 factory left' : `${count} factories left`),
    driven: (percent: number) => `${percent}% of the way`,
    health: (percent: number) => `Boss had ${percent}% left`,
  },
  {
    factories: '工厂',
    stayClose: '请靠近',
    toGo: (time) => `还差 ${time}`,
    factoriesLeft: (count) => `还剩 ${count} 座工厂`,
    driven: (percent) => `已走完 ${percent}%`,
    health: (percent) => `首领还剩 ${percent}%`,
  },
);

/** Rounded up, so that it is 0 only when nothing is left. */
const percentLeft = ({ left, total }: { left: number; total: number }) => Math.ceil((100 * left) / Math.max(total, 1));

const usePercentLeft = (props: HudProps) => useFigure(props, () => percentLeft(progressOf(props.match.state)));

interface MeterProps {
  label: string;
  figure?: string;
  /** How much of the bar is filled. */
  percent: number;
  /** Red for what is the enemy's, or needs the player now. */
  hostile?: boolean;
}

function Meter({ label, figure, percent, hostile }: MeterProps) {
  return (
    <div
      class={hostile ? 'hud-side meter hostile' : 'hud-side meter'}
      style={{ '--filled': `${percent}%` }}
      data-testid="goal"
      role="meter"
      aria-label={[label, figure].join(' ').trim()}
      aria-valuenow={percent}
    >
      <span>{label}</span> <b>{figure}</b>
    </div>
  );
}

export const HOLD: DefenceParts = {
  Progress(props) {
    const time = useFigure(props, () => formatCountdown(progressOf(props.match.state).left));
    return <Meter label={GOAL_TEXT[props.app.language].hold[0]} figure={time} percent={100 - usePercentLeft(props)} />;
  },
  shortfall: ({ language }, { left }) => TEXT[language].toGo(formatCountdown(left)),
};

export const DEMOLISH: DefenceParts = {
  Progress(props) {
    const left = useFigure(props, () => progressOf(props.match.state).left);
    return (
      <Meter label={TEXT[props.app.language].factories} figure={`×${left}`} percent={usePercentLeft(props)} hostile />
    );
  },
  shortfall: ({ language }, { left }) => TEXT[language].factoriesLeft(left),
};

export const ESCORT: DefenceParts = {
  Progress(props) {
    const { app, match } = props;
    const hits = useFigure(props, () => lorryOf(match.state)?.hitsLeft ?? 0);
    const waits = useFigure(props, () => {
      const lorry = lorryOf(match.state);
      return lorry !== undefined && !match.state.outcome && !isEscorted(match.state, lorry);
    });
    const label = waits ? TEXT[app.language].stayClose : ATTACKER_NAMES[app.language].lorry;
    return <Meter label={label} figure={`♥\uFE0E${hits}`} percent={100 - usePercentLeft(props)} hostile={waits} />;
  },
  shortfall: ({ language }, progress) => TEXT[language].driven(100 - percentLeft(progress)),
};

export const BOSS: DefenceParts = {
  Progress(props) {
    const { app, match } = props;
    const name = ATTACKER_NAMES[app.language][match.state.setup.level.boss!];
    const enters = useFigure(props, () => match.state.tick > OPENING_TICKS && bossOf(match.state)?.action === 'enter');
    return (
      <>
        <Meter label={name} percent={usePercentLeft(props)} hostile />
        {enters && (
          <div class="over-field">
            <p class="banner boss" role="status">
              <span class="label">{GOAL_TEXT[app.language].boss[0]}</span> {name}
            </p>
          </div>
        )}
      </>
    );
  },
  shortfall: ({ language }, progress) => TEXT[language].health(percentLeft(progress)),
};
