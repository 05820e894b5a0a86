import type { Skill } from '../../../bot/skill.ts';
import type { ArenaHull } from '../../../game/kinds.ts';
import { translated } from '../../text/language.ts';

export const HULL_TEXT = translated<Record<ArenaHull, { name: string; note: string }>>(
  {
    scout: { name: 'Scout', note: 'Fastest on the move and on the trigger. One hit ends it.' },
    ranger: { name: 'Ranger', note: 'An all-rounder that takes two hits.' },
    bulwark: { name: 'Bulwark', note: 'Slow and tough. The first hit on its front glances off.' },
  },
  {
    scout: { name: '斥候', note: '车速、射速最快，但一击即毁。' },
    ranger: { name: '游骑', note: '攻守均衡，需两炮才能击毁。' },
    bulwark: { name: '壁垒', note: '笨重但坚固，正面可弹开第一发炮弹。' },
  },
);

export const SKILL_NAMES = translated<Record<Skill, string>>(
  { rookie: 'Rookie', regular: 'Regular', veteran: 'Veteran' },
  { rookie: '新兵', regular: '老兵', veteran: '王牌' },
);

export const ARENA_TEXT = translated(
  {
    botNames: ['Anvil', 'Badger', 'Cinder', 'Dingo', 'Ember', 'Flint', 'Gale'],
    colours: ['Red', 'Blue', 'Yellow', 'Green', 'Pink', 'Cyan', 'Orange', 'White'],
    yourTank: 'Your tank',
    name: 'Name',
    colour: 'Colour',
    hull: 'Hull',
    match: 'Match',
    brief: (kills: number, minutes: number) => `First to ${kills} kills, or most after ${minutes} minutes.`,
    people: 'People',
    peopleNote: 'Two can share a keyboard or a large touch screen. Everyone else needs a gamepad.',
    bots: 'Bots',
    skill: 'Skill',
    field: 'Field',
    ownLevels: 'One of my levels…',

    newMatchOnly: 'These choices are for a new battle. The saved one goes on as it was.',

    firstTo: (kills: number) => `First to ${kills}`,
    overtime: 'Overtime',
    board: 'Scores',
    destroyed: (killer: string, victim: string) => `${killer} destroyed ${victim}`,
    youDestroyed: (victim: string) => `You destroyed ${victim}`,
    destroyedYou: (killer: string) => `${killer} destroyed you`,
    blewUp: (victim: string) => `${victim} blew up`,
    destroyedBy: 'Destroyed by',
    backIn: (seconds: number) => `Back in ${seconds}`,
    wins: (name: string) => `${name} wins`,
    youWin: 'You win!',
    draw: 'A shared win',
    rematch: 'Rematch',
    kills: (kills: number) => `Kills: ${kills}`,
  },
  {
    botNames: ['铁砧', '蜜獾', '火炭', '野狼', '余烬', '燧石', '疾风'],
    colours: ['红色', '蓝色', '黄色', '绿色', '粉色', '青色', '橙色', '白色'],
    yourTank: '我的坦克',
    name: '昵称',
    colour: '颜色',
    hull: '车型',
    match: '对局',
    brief: (kills, minutes) => `击毁得分，先得 ${kills} 分者获胜，限时 ${minutes} 分钟。`,
    people: '人数',
    peopleNote: '键盘或较大的触屏可供两人共用，其他玩家需要手柄。',
    bots: '电脑数量',
    skill: '电脑水平',
    field: '战场',
    ownLevels: '选择我的关卡…',

    newMatchOnly: '这些选项只用于新的战斗，已保存的战斗保持不变。',
    blewUp: (victim) => `${victim} 被炸毁了`,

    firstTo: (kills) => `先得 ${kills} 分`,
    overtime: '加时赛',
    board: '比分',
    destroyed: (killer, victim) => `${killer} 击毁了 ${victim}`,
    youDestroyed: (victim) => `你击毁了 ${victim}`,
    destroyedYou: (killer) => `${killer} 击毁了你`,
    destroyedBy: '击毁你的是',
    backIn: (seconds) => `${seconds} 秒后复活`,
    wins: (name) => `${name} 获胜`,
    youWin: '你赢了！',
    draw: '并列获胜',
    rematch: '再战一局',
    kills: (kills) => `击毁：${kills}`,
  },
);
