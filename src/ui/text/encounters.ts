import type { Attacker, BossKind, EnemyKind, Hull } from '../../game/kinds.ts';
import type { GoalName } from '../../game/rule-sets.ts';
import { ENEMY_NAMES } from '../../levels/enemy-names.ts';
import { translated } from './language.ts';

// The words for what a player meets after stage 1. A note is one line: what it does, and what to do about it.

export const ATTACKER_NAMES = translated<Record<Exclude<Attacker, Hull>, string>>(
  {
    ...ENEMY_NAMES.en,
    harvester: 'Harvester',
    gunboat: 'Gunboat',
    burrower: 'Burrower',
    icebreaker: 'Icebreaker',
    king: 'Iron King',
    factory: 'Factory',
    lorry: 'Lorry',
    teamBase: 'Base',
    turret: 'Turret',
    plating: 'Boss',
    mine: 'Mine',
    barrel: 'Barrel',
  },
  {
    ...ENEMY_NAMES.zh,
    harvester: '收割机',
    gunboat: '炮艇',
    burrower: '钻地机',
    icebreaker: '破冰车',
    king: '钢铁之王',
    factory: '工厂',
    lorry: '补给车',
    teamBase: '基地',
    turret: '炮塔',
    plating: '首领',
    mine: '地雷',
    barrel: '油桶',
  },
);

export const NOTES = translated<Record<EnemyKind | BossKind | 'barrel', string>>(
  {
    basic: 'Slow and many.',
    fast: 'Twice as quick.',
    power: 'Its shots are twice as fast.',
    armour: 'Takes many hits.',
    sapper: 'Runs for your base and blows up. Stop it first.',
    hover: 'Crosses water.',
    shield: 'Its front stops every shot. Hit its side.',
    miner: 'Leaves mines. Shoot them from afar.',
    mortar: 'Shells you over walls. Leave the circle and close in.',
    sniper: 'Fires through brick. Leave its line.',
    commander: 'Shields the tanks near it. Destroy it first.',
    harvester: 'Dodge its charge. Shoot while it is stunned.',
    gunboat: 'Shoot off its turrets, then hit it when it opens.',
    burrower: 'Keep off the dust. Shoot when it comes up.',
    icebreaker: 'Leave its lane. Shoot when it stalls.',
    king: 'Turrets first. Then hit the core when it opens.',
    barrel: 'Blows up when shot, and harms anyone near.',
  },
  {
    basic: '行动迟缓，数量众多。',
    fast: '移动速度加倍。',
    power: '炮弹速度加倍。',
    armour: '需要命中多次。',
    sapper: '直扑基地并自爆，优先拦截。',
    hover: '可以渡河。',
    shield: '正面打不穿，攻击侧面。',
    miner: '沿路布雷，可从远处引爆。',
    mortar: '隔墙炮击。离开圆圈，贴近它。',
    sniper: '炮弹穿透砖墙，快离开瞄准线。',
    commander: '为附近的坦克提供护盾，先消灭它。',
    harvester: '躲开冲撞，趁它撞晕时开火。',
    gunboat: '先打掉炮塔，再趁舱门打开时开火。',
    burrower: '避开沙尘，等它钻出地面再开火。',
    icebreaker: '离开它的路线，趁它停下时开火。',
    king: '先打掉炮塔，再趁核心暴露时开火。',
    barrel: '中弹后爆炸，不分敌我。',
  },
);

export const GOAL_TEXT = translated<Record<GoalName, [name: string, note: string]>>(
  {
    clear: ['Clear', 'Destroy every enemy.'],
    hold: ['Hold', 'They never stop coming. Keep the flag until time is up.'],
    demolish: ['Demolish', 'Destroy the factories that they come from.'],
    escort: ['Escort', 'See the lorry across. It drives only while you are near.'],
    boss: ['Boss', 'A boss’s armour stops every shot. Wait for its weak moment.'],
    kills: ['Free-for-all', 'Destroy more tanks than anyone else.'],
    teams: ['Teams', 'Destroy their base before they destroy yours.'],
  },
  {
    clear: ['歼灭', '消灭所有敌军。'],
    hold: ['坚守', '敌军源源不断，守住军旗直到时间结束。'],
    demolish: ['摧毁', '打掉生产敌军的工厂。'],
    escort: ['护送', '把补给车送到终点。你在附近时它才会前进。'],
    boss: ['首领', '装甲能挡住所有炮弹，等它露出破绽。'],
    kills: ['个人混战', '击毁比别人更多的坦克。'],
    teams: ['团队战', '守住己方基地，抢先摧毁对方基地。'],
  },
);
