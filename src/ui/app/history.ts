import type { App } from './app.ts';

/**
 * Keeps one history entry for each step that Back can take, so that Back leaves the game only from the title.
 * Returns the function that brings the history into line with the app.
 */
export function followHistory(app: App): () => void {
  // Entries from before a reload lead to screens that are gone.
  const visit = performance.timeOrigin;
  let depth = 0;
  let unwinding = false;
  let written = '';

  function align() {
    if (unwinding) return;
    const wanted = app.screens.length - 1 + app.backSteps.length;
    if (depth > wanted) {
      unwinding = true;
      history.go(wanted - depth);
      return;
    }
    const address = location.pathname + location.search + (app.screens.at(-1)?.hash ?? '');
    // Safari throws at a hundred history calls in half a minute, so an entry that is right is left alone.
    if (depth === wanted && written === address) return;
    if (depth === wanted) history.replaceState({ visit, depth }, '', address);
    else if (!written) history.replaceState({ visit, depth }, '', location.pathname + location.search);
    while (depth < wanted) history.pushState({ visit, depth: ++depth }, '', address);
    written = address;
  }

  addEventListener('popstate', ({ state }) => {
    const before = depth;
    const wasUnwinding = unwinding;
    unwinding = false;
    written = location.pathname + location.search + location.hash;

    if (!state) {
      // A link has been followed while the game is open.
      history.replaceState({ visit, depth: ++depth }, '');
      unwinding = true;
      void app.visit(location.hash.slice(1)).finally(() => {
        unwinding = false;
        app.redraw();
      });
    } else if (state.visit !== visit && before === 0) {
      history.back();
    } else {
      // Going back can overshoot, when the browser has dropped entries. The game then starts anew from where it lands.
      if (state.visit !== visit) written = '';
      depth = state.visit === visit ? state.depth : 0;
      if (depth < before && !wasUnwinding) app.back();
      app.redraw();
    }
  });
  return align;
}
