import { commandOf, keysWith } from '../../input/keys.ts';
import type { App } from './app.ts';

/** The style sheet shows touch controls or keys by this. */
export function noteDevice(device: 'touch' | 'keys'): void {
  const { dataset } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
}

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

function noteZoom(): void {
  const { scale } = visualViewport!;
  document.documentElement.dataset.zoom = scale > 2 ? 'far' : scale > 1.01 ? 'near' : '';
}

/** Sends keys and gamepads to the battle while one is driven, and to the menus otherwise. */
export function listenToDevices(app: App): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && noteDevice('touch'), true);
  visualViewport!.addEventListener('resize', noteZoom);
  addEventListener('keydown', (event) => onKeyDown(app, event));
  addEventListener('keyup', ({ code }) => {
    const command = commandOf(keysWith(app.saves.settings.keys), code);
    if (command) app.battle?.controls?.key(code, command, false);
  });
  addEventListener('gamepadconnected', async () => (await import('./gamepad-routing.ts')).routeGamepads(app), {
    once: true,
  });
}

function onKeyDown(app: App, event: KeyboardEvent): void {
  const { code, repeat, target } = event;
  const typing = (target as Element).matches?.(
    'textarea, select, input[type=text], input[type=url], input[type=number]',
  );
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || (typing && code !== 'Escape')) return;
  noteDevice('keys');

  const { battle, saves } = app;
  const command = commandOf(keysWith(saves.settings.keys), code);
  if (command === 'mute') {
    if (!repeat) app.changeSettings({ muted: !saves.settings.muted });
  } else if (command === 'pause' && battle) {
    event.preventDefault();
    if (!repeat) battle.onPauseKey();
  } else if (command && battle?.controls) {
    event.preventDefault();
    battle.controls.key(code, command, true);
  } else if (code === 'Escape') {
    if (!repeat) app.back();
  } else if (code.startsWith('Arrow')) {
    // Sliders and radio groups have their own use for left and right.
    if (target instanceof HTMLInputElement && /Left|Right/.test(code)) return;
    event.preventDefault();
    void import('./focus.ts').then(({ moveFocusByKey }) => moveFocusByKey(code));
  } else if (repeat && command?.startsWith('fire')) {
    // Fire, still held from the battle, must not press the button that has just come up.
    event.preventDefault();
  }
}
