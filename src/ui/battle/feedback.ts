import type { GameEvent } from '../../game/events.ts';
import type { Match } from '../../play/match.ts';
import type { App } from '../app/app.ts';

/** In milliseconds. */
export const PULSES = { press: 10, dash: 20, hit: 30, loss: 90 };

export function vibrate(app: App, milliseconds: number): void {
  if (app.saves.settings.haptics && document.documentElement.dataset.device === 'touch')
    navigator.vibrate?.(milliseconds);
}

/** Tells the hand, and the screen reader, what the eye is shown. */
export function giveFeedback(app: App, { state, localSeats }: Match, event: GameEvent): void {
  const { text } = app;
  const isOurs = 'seat' in event && localSeats.includes(event.seat);
  const announceLives = (seat: number) =>
    !state.rules.endlessLives && app.announce(text.lives(state.seats[seat]!.lives));

  if (event.type === 'tankDestroyed' && isOurs) {
    vibrate(app, PULSES.loss);
    announceLives(event.seat);
  } else if (event.type === 'extraLife' && isOurs) announceLives(event.seat);
  else if (event.type === 'pickUpTaken' && isOurs) app.announce(text.pickUps[event.kind]);
  else if (event.type === 'tankHit' && isOurs) vibrate(app, PULSES.hit);
  else if (event.type === 'dashEnded' && isOurs) vibrate(app, PULSES.dash);
  else if (event.type === 'baseHit' && localSeats.length > 0) vibrate(app, PULSES.loss);
  else if (event.type === 'wallAttacked' && app.announcement !== text.baseAttacked) app.announce(text.baseAttacked);
  else if (event.type === 'battleDecided' && state.outcome) app.announce(text.outcomes[state.outcome.cause]);
}
