import type { Rank } from '../../../modes/expedition/ranks.ts';
import { translated } from '../../text/language.ts';

export const EXPEDITION_TEXT = translated(
  {
    brief: 'Fifteen battles on new maps. Pick an upgrade after each.',
    headline: 'Fifteen battles',
    pitch: 'New maps each run. An upgrade after each win.',
    ranks: 'Rank',
    rank: (rank: number) => `Rank ${rank}`,
    winToOpen: 'Win a run to open the next rank.',
    hardships: {
      1: 'Your base falls at the fourth hit.',
      2: 'More enemies at once, and the dangerous ones come sooner.',
      3: 'As rank 2, and your base falls at the second hit.',
      4: 'As rank 3, and enemies drive and fire faster.',
      5: 'As rank 4, and every enemy and boss is tougher.',
    } satisfies Record<Rank, string>,
    best: (score: string, battles: number) => `Best ${score} · ${battles} ${battles === 1 ? 'battle' : 'battles'} won`,
    fastest: (time: string) => `Fastest win ${time}`,
    newBest: 'New best!',
    opened: (rank: number) => `Rank ${rank} is open.`,
    won: 'Expedition won!',
    over: 'Run over',
    endless: 'Play endless',
    newRun: 'New run',
    startOver: {
      title: 'Give up this run?',
      text: (battle: number) =>
        `It has reached battle ${battle}. Its upgrades will be lost, and your records are kept.`,
    },
    heldBy: (holder: string, upgrade: string) => `${holder}: ${upgrade}`,
  },
  {
    brief: '十五场战斗，地图次次不同。每战之后选一项升级。',
    headline: '连战十五场',
    pitch: '地图次次不同，每胜一场选一项升级。',
    ranks: '等级',
    rank: (rank) => `等级 ${rank}`,
    winToOpen: '赢下一次远征，即可解锁下一等级。',
    hardships: {
      1: '基地中弹四次即毁。',
      2: '同时出现的敌人更多，强敌来得更早。',
      3: '在等级 2 之上，基地中弹两次即毁。',
      4: '在等级 3 之上，敌人行驶和开火都更快。',
      5: '在等级 4 之上，所有敌人和首领都更耐打。',
    },
    best: (score, battles) => `最高分 ${score} · 最多获胜 ${battles} 场`,
    fastest: (time) => `最快获胜 ${time}`,
    newBest: '新纪录！',
    opened: (rank) => `已解锁等级 ${rank}。`,
    won: '远征胜利！',
    over: '远征结束',
    endless: '进入无尽模式',
    newRun: '新的远征',
    startOver: {
      title: '要放弃这次远征吗？',
      text: (battle) => `已经打到第 ${battle} 战。升级会清空，纪录会保留。`,
    },
    heldBy: (holder, upgrade) => `${holder}：${upgrade}`,
  },
);
