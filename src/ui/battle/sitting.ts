import type { LocalMatch } from '../../play/local-match.ts';
import type { BattleInHand } from '../../play/plan.ts';

/** A battle's time on screen. It outlasts the component, which goes while Settings or a replay is shown. */
export interface Sitting {
  match: LocalMatch;
  /** A battle that has begun comes back paused. */
  begun: boolean;
  restart(): void;
  goOn(next: BattleInHand): void;
}
