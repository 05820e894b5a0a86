import type { ComponentType } from 'preact';
import type { State } from '../../game/state.ts';
import type { App } from '../app/app.ts';
import { ArenaHud } from '../modes/arena/arena-hud.tsx';
import { arenaVerdict, Podium } from '../modes/arena/podium.tsx';
import { CLEAR_VIEW } from './clear-view.tsx';
import type { HudProps } from './hud-hooks.ts';

/** How a decided battle went for the people at this device. */
export interface Verdict {
  won: boolean;
  title: string;
  /** The label of the button that fights it again. */
  again: string;
  /** How close a loss was. */
  shortfall?: string;
}

/** How a goal is shown: in any mode, a room or a replay. */
export interface GoalView {
  /** Its children go beside the battle's name. */
  Hud: ComponentType<HudProps>;
  Standings: ComponentType<{ app: App; state: State }>;
  verdict(app: App, decided: State, localSeats: readonly number[]): Verdict;
}

const GOAL_VIEWS: Record<State['rules']['goal'], GoalView> = {
  defend: CLEAR_VIEW,
  kills: { Hud: ArenaHud, Standings: Podium, verdict: arenaVerdict },
};

export const viewOf = ({ rules }: State) => GOAL_VIEWS[rules.goal];
