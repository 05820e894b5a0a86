import './theme.css';
import { render } from 'preact';
import { createAudio } from '../audio/audio.ts';
import { startPwa } from '../pwa/pwa.ts';
import { openSaves } from '../storage/saves.ts';
import type { Settings } from '../storage/settings.ts';
import type { App, Destinations, Screen } from './app.ts';
import { listenToDevices } from './devices.ts';
import { guardAgainstDoubleTaps } from './double-taps.ts';
import { followHistory } from './history.ts';
import { exposeInspection } from './inspect.ts';
import { chooseLanguage, LANGUAGE_TAGS, loadMessages } from './language.ts';
import { recoverFromMissingChunks } from './recovery.ts';
import { Title } from './screens/title.tsx';
import { Shell } from './shell.tsx';

export async function startApp(root: HTMLElement, destinations: Destinations): Promise<void> {
  const { promise: started, resolve: markStarted } = deferred();
  const saves = await openSaves(() => void started.then(() => app.notify(app.text.cannotSave, 'alert')));
  const chosenLanguage = () => chooseLanguage(saves.settings.language, navigator.languages);
  const absorbSecondTap = guardAgainstDoubleTaps();
  let redrawQueued = false;
  let appliedSettings: Settings | undefined;
  let leaving: Screen | undefined;

  const app: App = {
    saves,
    language: chosenLanguage(),
    text: await loadMessages(chosenLanguage()),
    audio: createAudio(),
    pwa: startPwa((pwaStatus) => void started.then(() => change({ pwaStatus }))),
    pwaStatus: { offlineReady: false, updateReady: false, install: 'none' },
    screens: [{ name: 'title', view: () => <Title app={app} /> }],
    backSteps: [],
    battle: null,
    notice: null,
    announcement: '',

    redraw() {
      if (!redrawQueued) queueMicrotask(draw);
      redrawQueued = true;
    },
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
    notify: (text, role = 'status', action) => change({ notice: { text, role, action } }),
    announce: (announcement) => change({ announcement }),
    changeSettings(changes) {
      void saves.changeSettings(changes);
      app.redraw();
    },
  };

  const screensBelow = () => app.screens.slice(0, Math.max(app.screens.length - 1, 1));

  function show(screens: Screen[]) {
    // A notice goes with its screen, unless it offers an undo or is about every screen.
    const lasts = app.notice?.action || app.notice?.text === app.text.cannotSave;
    change({ screens, notice: lasts ? app.notice : null });
    if (screens.at(-1)!.name !== 'battle') absorbSecondTap();
  }

  function change(changes: Partial<App>) {
    Object.assign(app, changes);
    app.redraw();
  }

  function draw() {
    redrawQueued = false;
    if (saves.settings !== appliedSettings) applySettings((appliedSettings = saves.settings));
    document.documentElement.lang = LANGUAGE_TAGS[app.language];
    render(<Shell app={app} />, root);
    alignHistory();
    reloadIfOutdated();
  }

  function applySettings({ effectsVolume: effects, musicVolume: music, muted }: Settings) {
    app.audio.setLevels({ effects, music, muted });
    const language = chosenLanguage();
    void loadMessages(language).then(
      (text) => language === chosenLanguage() && text !== app.text && change({ language, text }),
    );
  }

  listenToDevices(app);
  const reloadIfOutdated = recoverFromMissingChunks(app);
  if (new URLSearchParams(location.search).has('inspect')) exposeInspection(app);
  // Another tab may have played on meanwhile.
  addEventListener('focus', () => void saves.refresh().then(app.redraw));

  const alignHistory = followHistory(app);
  // A link's screen comes first, so that the title's Play is never mistaken for the link's.
  await app.visit(location.hash.slice(1));
  app.redraw();
  markStarted();
}

function deferred() {
  let resolve!: () => void;
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { promise, resolve };
}
