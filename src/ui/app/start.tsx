import './theme.css';
import { render } from 'preact';
import { createAudio } from '../../audio/audio.ts';
import { startPwa } from '../../pwa/pwa.ts';
import { openSaves } from '../../storage/saves.ts';
import type { Settings } from '../../storage/settings.ts';
import type { App, Destinations, Navigation } from './app.ts';
import { listenToDevices } from './devices.ts';
import { followHistory } from './history.ts';
import { exposeInspection } from './inspect.ts';
import { chooseLanguage, LANGUAGE_TAGS, loadMessages } from '../text/language.ts';
import { withNavigation } from './navigation.ts';
import { recoverFromMissingChunks } from './recovery.ts';
import { Title } from '../title/title.tsx';
import { Shell } from './shell.tsx';

export async function startApp(root: HTMLElement, destinations: Destinations): Promise<void> {
  let markStarted!: () => void;
  const started = new Promise<void>((resolve) => (markStarted = resolve));
  const saves = await openSaves(() => void started.then(() => app.notify(app.text.cannotSave, 'alert')));
  const chosenLanguage = () => chooseLanguage(saves.settings.language, navigator.languages);
  let redrawQueued = false;
  let appliedSettings: Settings | undefined;

  const basics: Omit<App, keyof Navigation> = {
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
    notify: (text, role = 'status', action) => change({ notice: { text, role, action } }),
    announce: (announcement) => change({ announcement }),
    changeSettings(changes) {
      void saves.changeSettings(changes);
      app.redraw();
    },
  };
  const app = withNavigation(basics, destinations);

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
  await app.visit(location.hash.slice(1)).finally(() => {
    app.redraw();
    markStarted();
  });
}
