import { MODE_NAMES, type ModeName } from '../../modes/mode.ts';
import type { SavedBattle } from '../../play/local-match.ts';
import type { Destinations } from '../app/app.ts';
import type { ModeBattleView } from '../battle/views.ts';
import { CROSSHAIR, TROPHY } from '../widgets/icons.ts';
import { CAMPAIGN_VIEW } from './campaign/battle.tsx';

interface ModeView {
  /** Where it is set up. With an icon, it is listed under the title's More, with the address as its test id. */
  screen?: { address: string; icon?: string; load: Destinations[string] };
  /** Fetched before the battle starts, so that nothing is left to fetch when it ends. */
  loadBattleView?(battle: SavedBattle): Promise<ModeBattleView>;
}

const loadDailyView = () => import('./daily/battle.tsx');

export const MODE_VIEWS: Record<ModeName, ModeView> = {
  campaign: {
    screen: { address: 'stages', load: () => import('./campaign/stages.tsx') },
    // The title's Play starts it.
    loadBattleView: async () => CAMPAIGN_VIEW,
  },
  expedition: {
    screen: { address: 'expedition', load: () => import('./expedition/expedition.tsx') },
    loadBattleView: () => import('./expedition/battle.tsx'),
  },
  daily: { screen: { address: 'daily', load: () => import('./daily/daily.tsx') }, loadBattleView: loadDailyView },
  practice: { loadBattleView: loadDailyView },
  weekly: {
    screen: { address: 'weekly', load: () => import('./weekly/weekly.tsx') },
    loadBattleView: () => import('./weekly/battle.tsx'),
  },
  skirmish: {
    screen: { address: 'skirmish', icon: CROSSHAIR, load: () => import('./skirmish/skirmish.tsx') },
    loadBattleView: () => import('./skirmish/skirmish.tsx'),
  },
  arena: { screen: { address: 'arena', icon: TROPHY, load: () => import('./arena/arena.tsx') } },
  level: { screen: { address: 'level', load: () => import('./level/level-preview.tsx') } },
  draft: {},
  challenge: {
    screen: { address: 'challenge', load: () => import('./challenge/preview.tsx') },
    loadBattleView: async (battle) => (await import('./challenge/battle.tsx')).viewFor(battle),
  },
};

export const MODE_SCREENS = MODE_NAMES.flatMap((mode) => {
  const { screen } = MODE_VIEWS[mode];
  return screen ? [{ mode, ...screen }] : [];
});
