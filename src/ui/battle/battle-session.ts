import type { Session } from '../../play/session.ts';
import type { App } from '../app/app.ts';
import type { ModeBattleView } from '../modes/mode-views.ts';
import type { GoalView } from './goal-views.tsx';

/** A battle's time on screen. It outlasts the component, which goes while Settings or a replay is shown. */
export interface BattleSession extends Session {
  goalView: GoalView;
  modeView: ModeBattleView;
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
