import type { ComponentType } from 'preact';
import type { LocalMatch } from '../../play/local-match.ts';
import type { SavedBattle } from '../../play/local-match.ts';
import type { HudProps } from './hud-hooks.ts';

/** A battle's time on screen. It outlasts the component, which goes while Settings or a replay is shown. */
export interface Sitting {
  match: LocalMatch;
  hud: ComponentType<HudProps>;
  /** A battle that has begun comes back paused. */
  begun: boolean;
  restart(): void;
  goOn(next: SavedBattle): void;
}
