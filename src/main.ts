import { startApp } from './ui/app/start.tsx';
import { MODE_SCREENS } from './ui/modes/mode-views.ts';

const friends = () => import('./ui/friends/friends.tsx');

// Each name is also an address: `#stages`, or `#level=…` with an argument.
void startApp(document.getElementById('app')!, {
  ...Object.fromEntries(MODE_SCREENS.map(({ address, load }) => [address, load])),
  friends,
  online: friends,
  room: () => import('./ui/rooms/room.tsx'),
  garage: () => import('./ui/garage/garage.tsx'),
  seed: () => import('./ui/modes/expedition/seed-preview.tsx'),
  settings: () => import('./ui/settings/settings.tsx'),
  help: () => import('./ui/help/help.tsx'),
  install: () => import('./ui/help/install.tsx'),
  editor: () => import('./ui/workshop/workshop.tsx'),
  replay: () => import('./ui/replay/replay-preview.tsx'),
});
