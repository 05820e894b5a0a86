import { effect } from '@preact/signals';
import type { App } from './app.ts';
import type { Navigation } from './navigation.ts';

/** With its origin, since a path that starts with two slashes would be read as another host. */
const pageAddress = () => location.origin + location.pathname + location.search;

/**
 * Keeps one history entry for each step that Back can take, so that Back leaves the game only from the title.
 * Settles once the address that the page was opened with has been followed.
 */
export function followHistory(app: App, navigation: Navigation): Promise<void> {
  // Entries from before a reload lead to screens that are gone.
  const visit = performance.timeOrigin;
  let depth = 0;
  let unwinding = false;
  let linksOpening = 0;
  let written = '';
  // Chromium takes an entry pushed in answer to Back for a trap, and its next Back skips the whole game.
  let mayPush = true;
  // A battle pauses as the page is left. Going back a step then would undo the player's move to the next page.
  let isLeft = false;

  function align() {
    if (unwinding || isLeft || linksOpening > 0) return;
    const wanted = mayPush ? navigation.depth.value : Math.min(navigation.depth.value, depth);
    if (depth > wanted) {
      unwinding = true;
      history.go(wanted - depth);
      return;
    }
    const address = pageAddress() + navigation.hash();
    // Safari throws at a hundred history calls in half a minute, so an entry that is right is left alone.
    if (depth === wanted && written === address) return;
    if (depth === wanted) history.replaceState({ visit, depth }, '', address);
    else if (!written) history.replaceState({ visit, depth }, '', pageAddress());
    while (depth < wanted) history.pushState({ visit, depth: ++depth }, '', address);
    written = address;
  }

  // After the render, in which the screen adds and withdraws its steps.
  const alignSoon = () => queueMicrotask(() => queueMicrotask(align));

  function followLink() {
    linksOpening++;
    return navigation.followLink(app, location.hash.slice(1)).finally(() => {
      linksOpening--;
      alignSoon();
    });
  }

  addEventListener('popstate', ({ state }) => {
    const before = depth;
    const byPlayer = !unwinding;
    unwinding = false;
    written = pageAddress() + location.hash;

    if (!state) {
      history.replaceState({ visit, depth: ++depth }, '');
      return void followLink();
    }
    if (state.visit !== visit && before === 0) return history.back();
    // Going back can overshoot, when the browser has dropped entries. The game then starts anew from where it lands.
    if (state.visit !== visit) written = '';
    depth = state.visit === visit ? state.depth : 0;
    if (depth < before && byPlayer) {
      mayPush = false;
      app.back();
    }
    alignSoon();
  });

  for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
      isLeft = type === 'pagehide';
      alignSoon();
    });
  }

  function allowPushing() {
    if (mayPush) return;
    mayPush = true;
    alignSoon();
  }
  for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, allowPushing, true);

  effect(() => {
    void [navigation.depth.value, navigation.hash()];
    alignSoon();
  });
  return followLink();
}
