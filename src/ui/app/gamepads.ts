import { DX, isVertical, type Direction } from '../../game/geometry.ts';
import type { BurstGuard } from '../../input/bursts.ts';
import { personFor, watchGamepads, type PadChange, type PadState } from '../../input/gamepads.ts';
import type { App } from './app.ts';
import { noteDevice } from './devices.ts';
import { moveFocus } from './focus.ts';

export function routeGamepads(app: App, bursts: BurstGuard): void {
  watchGamepads((change) => onPadChange(app, bursts, change));
  // A new pad changes who holds which, so nothing stays held from before.
  addEventListener('gamepadconnected', () => app.battle?.controls?.releaseAll());
  addEventListener('gamepaddisconnected', () => {
    bursts.releaseAll();
    if (app.battle?.controls) app.battle.onPauseKey();
  });
}

function onPadChange(app: App, bursts: BurstGuard, change: PadChange): void {
  const { now, before, place } = change;
  const pressed = (button: keyof PadState) => now[button] === true && before[button] === false;
  const pushed = now.direction === before.direction ? null : now.direction;
  const [stick, fire, time] = [`pad ${place} stick`, `pad ${place} fire`, performance.now()];
  const inputs = app.battle?.controls?.inputs;
  noteDevice('keys');
  if (now.direction === null) bursts.release(stick, time);
  if (!now.fire) bursts.release(fire, time);

  if (pressed('start') && app.battle) {
    app.battle.onPauseKey();
  } else if (inputs) {
    const input = inputs[personFor(change, inputs.length)];
    input?.hold(stick, now.direction);
    input?.hold(fire, now.fire ? 'fire' : null);
    input?.hold(`pad ${place} dash`, now.dash && app.battle?.controls?.hasDash ? 'dash' : null);
    if (now.direction !== null) bursts.pressInBattle(stick, time);
    if (now.fire) bursts.pressInBattle(fire, time);
  } else if (pressed('fire') && bursts.continuesBurst(fire, time)) {
    return;
  } else if (pressed('confirm') || pressed('start')) {
    (document.activeElement as HTMLElement).click();
  } else if (pressed('cancel')) {
    app.back();
  } else if (pushed !== null && !bursts.continuesBurst(stick, time)) {
    pushInMenu(pushed);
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
