import type { EnemyKind } from '../game/kinds.ts';

export const ENEMY_NAMES: Record<'en' | 'zh', Record<EnemyKind, string>> = {
  en: { basic: 'Basic', fast: 'Fast', power: 'Power', armour: 'Armour' },
  zh: { basic: '普通坦克', fast: '快速坦克', power: '火力坦克', armour: '重甲坦克' },
};
