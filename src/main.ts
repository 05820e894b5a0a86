import { startApp } from './ui/app/start.tsx';

// Each name is also an address: `#stages`, or `#level=…` with an argument.
void startApp(document.getElementById('app')!, {
  stages: () => import('./ui/modes/campaign/stages.tsx'),
  skirmish: () => import('./ui/modes/skirmish/skirmish.tsx'),
  arena: () => import('./ui/modes/arena/arena.tsx'),
  online: () => import('./ui/rooms/online.tsx'),
  room: () => import('./ui/rooms/room.tsx'),
  settings: () => import('./ui/settings/settings.tsx'),
  help: () => import('./ui/help/help.tsx'),
  install: () => import('./ui/help/install.tsx'),
  editor: () => import('./ui/workshop/workshop.tsx'),
  replay: () => import('./ui/replay/replay-preview.tsx'),
  level: () => import('./ui/modes/level/level-preview.tsx'),
});
