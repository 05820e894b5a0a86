import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { State } from '../../game/state.ts';
import type { Session } from '../../play/session.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { App } from '../app/app.ts';
import type { HudProps } from './hud-hooks.ts';

// What goals and modes supply to the battle screen, and what they are handed.

/** How a decided battle went for the people at this device. */
export interface Verdict {
  won: boolean;
  title: string;
  /** The label of the button that fights it again. */
  again: string;
  /** In place of the battle's name: what ended it, and how close it was. */
  note?: string;
}

/** How a goal is shown: in any mode, a room or a replay. */
export interface GoalView {
  /** Its children go beside the battle's name. */
  Hud: ComponentType<HudProps>;
  Standings: ComponentType<{ app: App; state: State }>;
  verdict(app: App, decided: State, localSeats: readonly number[]): Verdict;
}

export type ModeHudProps = HudProps & { goal: GoalView };

/** What a mode adds to its battles. Without a HUD, the goal's is shown. */
export interface ModeBattleView {
  /** A line under the battle's name as it opens. */
  subtitle?(app: App, state: State): string;
  /** The pause menu's button for a mode in which a loss must stand. */
  InPlaceOfRestart?: ComponentType<SessionProps>;
  Hud?: ComponentType<ModeHudProps>;
  ghost?: Ghost;
}

/** What is shown once a battle is over. */
export type ResultView = ComponentType<SessionProps>;

/** A battle's time on screen. It outlasts the component, which goes while Settings or a replay is shown. */
export interface BattleSession extends Session {
  goalView: GoalView;
  modeView: ModeBattleView;
  /** It loads while the battle is fought. */
  resultView: ReadonlySignal<ResultView | undefined>;
  loadResult(): Promise<void>;
  /** A battle that has begun comes back paused. */
  begun: boolean;
  /** Each puts another battle on screen in this one's place. */
  restart(): Promise<void>;
  goOn(): Promise<void>;
}

export interface SessionProps {
  app: App;
  session: BattleSession;
}
