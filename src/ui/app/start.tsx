import './typeface.css';
import './tokens.css';
import './theme.css';
import './forced-colours.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { createAudio } from '../../audio/audio.ts';
import { startPwa } from '../../pwa/pwa.ts';
import { resumeTransactions, suspendTransactions } from '../../storage/connection.ts';
import { openSaves } from '../../storage/saves.ts';
import type { StorageTrouble } from '../../storage/store.ts';
import { Title } from '../title/title.tsx';
import type { App, BattleOnScreen, Destinations } from './app.ts';
import { followHistory } from './history.ts';
import { routeInput } from './input.ts';
import { createNavigation } from './navigation.ts';
import { createOverlays } from './overlays.ts';
import { recoverFromMissingChunks } from './recovery.ts';
import { Shell } from './shell.tsx';
import { followLanguage } from './words.ts';

export async function startApp(root: HTMLElement, destinations: Destinations): Promise<void> {
  addEventListener('pagehide', ({ persisted }) => persisted && suspendTransactions());
  addEventListener('pageshow', resumeTransactions);
  const trouble = signal<StorageTrouble | null>(null);
  const saves = await openSaves((kind) => (trouble.value = kind));
  const locale = await followLanguage(saves);
  const overlays = createOverlays();
  const navigation = createNavigation({ name: 'title', view: () => <Title app={app} /> }, destinations, overlays);
  const battle = signal<BattleOnScreen | null>(null);

  let markStarted!: () => void;
  const app: App = {
    saves,
    audio: createAudio(),
    pwa: startPwa(new Promise<void>((resolve) => (markStarted = resolve))),
    get pwaStatus() {
      return app.pwa.status.value;
    },
    get language() {
      return locale.value.language;
    },
    get text() {
      return locale.value;
    },
    changeSettings: (changes) => void saves.changeSettings(changes),

    get screens() {
      return navigation.screens.value;
    },
    ...navigation.actions,
    visit: (address) => navigation.visit(app, address),

    get battle() {
      return overlays.question.value ? null : battle.value;
    },
    attachBattle(attached) {
      battle.value = attached;
      return () => void (battle.peek() === attached && (battle.value = null));
    },

    confirm: overlays.confirm,
    notify: (text, role = 'status', action) => (overlays.notice.value = { text, role, action }),
    get announcement() {
      return overlays.announcement.value;
    },
    announce: (text) => (overlays.announcement.value = text),
  };

  effect(() => {
    const { effectsVolume: effects, musicVolume: music, muted } = saves.settings;
    app.audio.setLevels({ effects, music, muted });
  });
  effect(() => {
    if (trouble.value) overlays.notice.value = { text: locale.peek()[trouble.value], role: 'alert', lasting: true };
  });
  effect(() => {
    if (!saves.store.hasCaughtUp || trouble.value !== 'cannotSave') return;
    trouble.value = null;
    if (overlays.notice.peek()?.lasting) overlays.notice.value = null;
  });
  // Another tab may have played on meanwhile.
  addEventListener('focus', () => void saves.refresh());
  routeInput(app, root);
  recoverFromMissingChunks(app, navigation.wantedAddress);
  if (new URLSearchParams(location.search).has('inspect')) (await import('./inspect.ts')).exposeInspection(app);

  // A link's screen comes first, so that the title's Play is never mistaken for the link's.
  await followHistory(app, navigation).catch(reportError);
  render(<Shell app={app} overlays={overlays} />, root);
  document.getElementById('splash')!.remove();
  markStarted();
}
