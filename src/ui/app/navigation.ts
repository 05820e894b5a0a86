import type { App, Destinations, Navigation, Screen } from './app.ts';
import { guardAgainstDoubleTaps } from './double-taps.ts';

/** Completes the app with its ways from screen to screen. */
export function withNavigation(rest: Omit<App, keyof Navigation>, destinations: Destinations): App {
  const absorbSecondTap = guardAgainstDoubleTaps();
  let leaving: Screen | undefined;

  const screensBelow = () => app.screens.slice(0, Math.max(app.screens.length - 1, 1));

  function show(screens: Screen[]) {
    // A notice goes with its screen, unless it offers an undo or is about every screen.
    const lasts = app.notice?.action || app.notice?.text === app.text.cannotSave;
    if (!lasts) app.notice = null;
    app.screens = screens;
    app.redraw();
    if (screens.at(-1)!.name !== 'battle') absorbSecondTap();
  }

  const navigation: Navigation = {
    open(screen) {
      // One battle follows another in its place, and a screen asked for twice while it loaded opens once.
      const repeats = !screen.hash && screen.name === app.screens.at(-1)!.name;
      show([...(repeats ? screensBelow() : app.screens), screen]);
    },
    replace: (screen) => show([...screensBelow(), screen]),
    close: () => show(screensBelow()),
    back: () => (app.backSteps.at(-1) ?? app.close)(),
    async visit(address) {
      const [name = '', ...argument] = address.split('=');
      const from = app.screens.at(-1);
      // On a slow network there is time to tap again, or to go elsewhere.
      if (from === leaving || !Object.hasOwn(destinations, name)) return;
      leaving = from;
      try {
        const destination = await destinations[name]!();
        if (from === app.screens.at(-1)) await destination.enter(app, argument.join('='));
      } finally {
        leaving = undefined;
      }
    },
  };
  const app: App = Object.assign(rest, navigation);
  return app;
}
