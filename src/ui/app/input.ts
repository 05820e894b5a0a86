import { computed, effect, signal } from '@preact/signals';
import { createBurstGuard } from '../../input/bursts.ts';
import type { App } from './app.ts';
import { watchDevices } from './devices.ts';
import { routeKeys } from './keyboard.ts';
import { routePointers } from './pointers.ts';

/** A screen whose buttons change in place makes an element with `data-arrival` anew. */
const SCREEN_OR_DIALOG = 'main, dialog, [data-arrival]';

const holdsScreen = (node: Node) =>
  node instanceof Element && (node.matches(SCREEN_OR_DIALOG) || node.querySelector(SCREEN_OR_DIALOG) !== null);

/**
 * Sends input to the battle while one is driven, and to the menus otherwise. No screen or dialog hears a press that
 * began before it came, or that carries on a double tap or a burst of firing.
 */
export function routeInput(app: App, root: HTMLElement): void {
  // Arrivals are read off the page, so that a new screen needs no code to be protected.
  const arrivals = signal(0);
  new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
    if (nodes.some(holdsScreen)) arrivals.value++;
  }).observe(root, { childList: true, subtree: true });

  const bursts = createBurstGuard();
  const controls = computed(() => app.battle?.controls);
  effect(() => {
    const driven = controls.value;
    if (!driven) return;
    return () => {
      driven.releaseAll();
      bursts.interrupt(performance.now());
    };
  });

  watchDevices();
  routeKeys(app, arrivals, bursts);
  routePointers(app, arrivals);
  addEventListener('gamepadconnected', async () => (await import('./gamepads.ts')).routeGamepads(app, bursts), {
    once: true,
  });
}
