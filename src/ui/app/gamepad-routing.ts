import { DX, isVertical, type Direction } from '../../game/geometry.ts';
import { personFor, watchGamepads, type PadChange, type PadState } from '../../input/gamepads.ts';
import type { App } from './app.ts';
import { noteDevice } from './devices.ts';
import { moveFocus } from './focus.ts';

export function routeGamepads(app: App): void {
  watchGamepads((change) => onPadChange(app, change));
  // A new pad changes who holds which, so nothing stays held from before.
  addEventListener('gamepadconnected', () => app.battle?.controls?.letGo());
  addEventListener('gamepaddisconnected', () => app.battle?.controls && app.battle.onPauseKey());
}

function onPadChange(app: App, change: PadChange): void {
  const { now, before, place } = change;
  const pressed = (button: keyof PadState) => now[button] === true && before[button] === false;
  const hands = app.battle?.controls?.hands;
  noteDevice('keys');

  if (pressed('start') && app.battle) {
    app.battle.onPauseKey();
  } else if (hands) {
    const hand = hands[personFor(change, hands.length)];
    hand?.hold(`pad ${place} stick`, now.direction);
    hand?.hold(`pad ${place} fire`, now.fire ? 'fire' : null);
  } else if (pressed('confirm') || pressed('start')) {
    (document.activeElement as HTMLElement).click();
  } else if (pressed('cancel')) {
    app.back();
  } else if (now.direction !== null && now.direction !== before.direction) {
    pushInMenu(now.direction);
  }
}

function pushInMenu(direction: Direction): void {
  if (isVertical(direction) || !stepField(document.activeElement, DX[direction])) moveFocus(direction);
}

/** A pad can neither drag a slider nor open a list, so it steps through their values. False if there is no step. */
function stepField(field: Element | null, by: number): boolean {
  if (field instanceof HTMLSelectElement) {
    const option = field.options[field.selectedIndex + by];
    if (!option || option.disabled) return false;
    option.selected = true;
  } else if (field instanceof HTMLInputElement && field.type === 'range') {
    field.stepUp(by);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
