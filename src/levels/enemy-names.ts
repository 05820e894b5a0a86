import type { EnemyKind } from '../game/kinds.ts';

export const ENEMY_NAMES: Record<'en' | 'zh', Record<EnemyKind, string>> = {
  en: {
    basic: 'Basic',
    fast: 'Fast',
    power: 'Power',
    armour: 'Armour',
    sapper: 'Sapper',
    hover: 'Hover',
    shield: 'Shield',
    miner: 'Miner',
    mortar: 'Mortar',
    sniper: 'Sniper',
    commander: 'Commander',
  },
  zh: {
    basic: '普通坦克',
    fast: '快速坦克',
    power: '火力坦克',
    armour: '重甲坦克',
    sapper: '爆破车',
    hover: '气垫车',
    shield: '盾牌坦克',
    miner: '布雷车',
    mortar: '迫击炮',
    sniper: '狙击坦克',
    commander: '指挥车',
  },
};
