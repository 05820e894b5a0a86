import { startApp } from './ui/start.tsx';

// Each name is also an address: `#stages`, or `#level=…` with an argument.
void startApp(document.getElementById('app')!, {
  stages: () => import('./ui/screens/stages.tsx'),
  skirmish: () => import('./ui/screens/skirmish.tsx'),
  arena: () => import('./ui/arena/arena.tsx'),
  online: () => import('./online/screens/online.tsx'),
  room: () => import('./online/screens/room.tsx'),
  settings: () => import('./ui/settings/settings.tsx'),
  help: () => import('./ui/screens/help.tsx'),
  install: () => import('./ui/screens/install.tsx'),
  editor: () => import('./editor/workshop.tsx'),
  replay: () => import('./ui/replay/replay-preview.tsx'),
  level: () => import('./ui/screens/level-preview.tsx'),
});
