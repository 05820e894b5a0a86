import { MODE_NAMES, type ModeName } from '../../modes/mode.ts';
import type { SavedBattle } from '../../play/local-match.ts';
import type { Destinations } from '../app/app.ts';
import { withWords } from '../app/words.ts';
import type { ModeBattleView, ResultView } from '../battle/views.ts';
import { CROSSHAIR, TROPHY } from '../widgets/icons.ts';
import { CAMPAIGN_VIEW } from './campaign/battle.tsx';

interface ModeView {
  /** Where it is set up. With an icon, it is listed under the title's More, with the address as its test id. */
  screen?: { address: string; icon?: string; load: Destinations[string] };
  /** Fetched before the battle starts. */
  loadBattleView?(battle: SavedBattle): Promise<ModeBattleView>;
  /** Fetched as it starts, so that nothing is left to fetch when it ends. Without one, the plain result is shown. */
  loadResult?(battle: SavedBattle): Promise<ResultView>;
}

const DAILY_BATTLES: ModeView = {
  loadBattleView: () => withWords(import('./daily/battle.tsx'), 'runs'),
  loadResult: async () => (await withWords(import('./daily/result.tsx'))).Result,
};

export const MODE_VIEWS: Record<ModeName, ModeView> = {
  campaign: {
    screen: { address: 'stages', load: () => withWords(import('./campaign/stages.tsx')) },
    // The title's Play starts it.
    loadBattleView: async () => CAMPAIGN_VIEW,
    loadResult: async () => (await withWords(import('./campaign/result.tsx'))).Result,
  },
  expedition: {
    screen: { address: 'expedition', load: () => withWords(import('./expedition/expedition.tsx')) },
    loadBattleView: () => withWords(import('./expedition/battle.tsx'), 'runs'),
    loadResult: async () => (await withWords(import('./expedition/result.tsx'))).Result,
  },
  daily: { screen: { address: 'daily', load: () => withWords(import('./daily/daily.tsx'), 'runs') }, ...DAILY_BATTLES },
  practice: DAILY_BATTLES,
  weekly: {
    screen: { address: 'weekly', load: () => withWords(import('./weekly/weekly.tsx'), 'runs') },
    loadBattleView: () => withWords(import('./weekly/battle.tsx'), 'runs'),
    loadResult: async () => (await withWords(import('./weekly/result.tsx'))).Result,
  },
  skirmish: {
    screen: { address: 'skirmish', icon: CROSSHAIR, load: () => withWords(import('./skirmish/skirmish.tsx')) },
    loadResult: async () => (await withWords(import('./skirmish/skirmish.tsx'))).Result,
  },
  arena: { screen: { address: 'arena', icon: TROPHY, load: () => withWords(import('./arena/arena.tsx')) } },
  level: { screen: { address: 'level', load: () => withWords(import('./level/level-preview.tsx'), 'levels') } },
  draft: {},
  challenge: {
    screen: { address: 'challenge', load: () => withWords(import('./challenge/preview.tsx'), 'levels') },
    loadBattleView: async (battle) => (await withWords(import('./challenge/battle.tsx'), 'levels')).viewFor(battle),
    loadResult: async (battle) => (await withWords(import('./challenge/result.tsx'))).resultFor(battle),
  },
};

export const loadResultOf = async (battle: SavedBattle): Promise<ResultView> =>
  MODE_VIEWS[battle.mode].loadResult?.(battle) ?? (await withWords(import('../result/result.tsx'))).LocalResult;

export const MODE_SCREENS = MODE_NAMES.flatMap((mode) => {
  const { screen } = MODE_VIEWS[mode];
  return screen ? [{ mode, ...screen }] : [];
});
