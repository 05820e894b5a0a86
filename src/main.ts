import { startApp } from './ui/app/start.tsx';
import { withWords } from './ui/app/words.ts';
import { MODE_SCREENS } from './ui/modes/mode-views.ts';

const friends = () => withWords(import('./ui/friends/friends.tsx'));

// Each name is also an address: `#stages`, or `#level=…` with an argument.
void startApp(document.getElementById('app')!, {
  ...Object.fromEntries(MODE_SCREENS.map(({ address, load }) => [address, load])),
  friends,
  online: friends,
  room: () => withWords(import('./ui/rooms/room.tsx'), 'rooms'),
  garage: () => withWords(import('./ui/garage/garage.tsx')),
  seed: () => withWords(import('./ui/modes/expedition/seed-preview.tsx'), 'runs'),
  settings: () => withWords(import('./ui/settings/settings.tsx')),
  help: () => withWords(import('./ui/help/help.tsx')),
  install: () => withWords(import('./ui/help/install.tsx')),
  editor: () => withWords(import('./ui/workshop/workshop.tsx')),
  replay: () => withWords(import('./ui/replay/replay-preview.tsx'), 'levels'),
});
