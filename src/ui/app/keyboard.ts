import type { ReadonlySignal } from '@preact/signals';
import { DIRECTION_NAMES, DIRECTIONS, isVertical } from '../../game/geometry.ts';
import type { BurstGuard } from '../../input/bursts.ts';
import { commandOf, keysWith, learnKey, type Command } from '../../input/keys.ts';
import type { App } from './app.ts';
import { noteDevice } from './devices.ts';
import { moveFocus } from './focus.ts';

type KeyboardNavigator = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Outside a battle these work the menus, whatever they are bound to. */
const MENU_KEY = /^(Enter|NumpadEnter|Space|Arrow)/;
const TEXT_FIELD = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';

const worksTank = (command?: Command): command is Command => !!command && command !== 'pause' && command !== 'mute';
const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => ctrlKey || metaKey || altKey;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Hears each key twice: before the screen, to hold back what is not meant for it, and after, for what it left. */
export function routeKeys(app: App, arrivals: ReadonlySignal<number>, bursts: BurstGuard): void {
  /** For each key that is down and meant for a menu, the arrival that it was pressed under. */
  const pressedUnder = new Map<string, number>();
  const commandFor = (code: string) => commandOf(keysWith(app.saves.settings.keys), code);

  function beforeScreen(event: KeyboardEvent) {
    const { code, repeat } = event;
    if (event.key === 'Meta') releaseAll();
    if (isShortcut(event)) return;
    if (!event.shiftKey) learnKey(code, event.key);

    const command = commandFor(code);
    if (worksTank(command) && app.battle?.controls) {
      noteDevice('keys');
      bursts.pressInBattle(code, performance.now());
      app.battle.controls.key(code, command, true);
      return event.preventDefault();
    }
    if (!repeat) {
      if (worksTank(command) && bursts.continuesBurst(code, performance.now())) pressedUnder.delete(code);
      else pressedUnder.set(code, arrivals.value);
    }
    if (pressedUnder.get(code) !== arrivals.value) swallow(event);
  }

  function afterScreen(event: KeyboardEvent) {
    const { code, repeat, target } = event;
    const typing = target instanceof Element && target.matches(TEXT_FIELD) && code !== 'Escape';
    if (event.defaultPrevented || isShortcut(event) || typing) return;
    noteDevice('keys');

    const { battle } = app;
    const command = battle?.controls || !MENU_KEY.test(code) ? commandFor(code) : undefined;
    // Over a battle the driving keys move the focus too, so that hands can stay where they are.
    const direction = DIRECTIONS.find((each) =>
      command
        ? battle && command.startsWith(DIRECTION_NAMES[each])
        : code.toLowerCase() === `arrow${DIRECTION_NAMES[each]}`,
    );
    if (direction !== undefined) {
      // Sliders and radio groups have their own use for left and right.
      if (target instanceof HTMLInputElement && !isVertical(direction)) return;
      moveFocus(direction);
    } else if (repeat) return;
    else if (command === 'mute') app.changeSettings({ muted: !app.saves.settings.muted });
    else if (command === 'pause' && battle) battle.onPauseKey();
    else if (code === 'Escape') app.back();
    else return;
    event.preventDefault();
  }

  function onRelease(event: KeyboardEvent) {
    const { code } = event;
    // macOS reports no release of a key while Cmd is down.
    if (event.key === 'Meta') releaseAll();
    // Space presses a button as it comes up.
    if (pressedUnder.get(code) !== arrivals.value) event.preventDefault();
    pressedUnder.delete(code);
    bursts.release(code, performance.now());
    const command = commandFor(code);
    if (worksTank(command)) app.battle?.controls?.key(code, command, false);
  }

  function releaseAll() {
    bursts.releaseAll();
    app.battle?.controls?.releaseAll();
  }

  // Only Chromium tells the layout, and not in a frame. Elsewhere it is learnt key by key.
  (navigator as KeyboardNavigator).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => learnKey(code, character)),
    () => {},
  );

  addEventListener('keydown', beforeScreen, true);
  addEventListener('keydown', afterScreen);
  addEventListener('keyup', onRelease, true);
  addEventListener('blur', releaseAll);
}
