import { translated } from '../text/language.ts';

const times = (count: number) => (count === 1 ? 'once' : `${count} times`);

export const BOT_TEST_TEXT = translated(
  {
    title: 'Bot test',
    playing: 'The bots are playing…',
    nothingToWin: 'A bot has nothing to win here. Add enemies, or mend what is marked on the map.',
    verdicts: {
      easy: 'Easy',
      fair: 'A fair fight',
      hard: 'Hard',
      brutal: 'Brutal',
      unbeaten: 'Unbeaten',
      lively: 'Lively',
      slow: 'Slow going',
      quiet: 'No fighting',
    },
    battles: (won: number, played: number) => `The bots won ${won} of ${played} battles, alone and on Normal.`,
    matches: (won: number, played: number) => `In ${won} of ${played} matches, a bot reached the target in time.`,
    losses: {
      base: (count: number) => `The base fell ${times(count)}.`,
      lives: (count: number) => `They ran out of lives ${times(count)}.`,
      lorry: (count: number) => `The lorry was destroyed ${times(count)}.`,
      stuck: (count: number) => `They gave up ${times(count)}, after two minutes with no progress.`,
    },
    fastest: (time: string) => `Best ${time}`,
    watch: (skill: string) => `Watch the ${skill}`,
    problems: 'Problems',
    at: (row: number, column: number) => `Row ${row}, column ${column}: `,
  },
  {
    title: '难度测试',
    playing: '电脑正在试玩…',
    nothingToWin: '这一关还无法获胜。请添加敌军，或处理地图上标出的问题。',
    verdicts: {
      easy: '轻松',
      fair: '难度适中',
      hard: '困难',
      brutal: '极难',
      unbeaten: '无人通关',
      lively: '战况激烈',
      slow: '节奏偏慢',
      quiet: '打不起来',
    },
    battles: (won, played) => `电脑在普通难度下单人试玩 ${played} 局，赢了 ${won} 局。`,
    matches: (won, played) => `${played} 场比赛中，有 ${won} 场在限时内打满了目标分。`,
    losses: {
      base: (count) => `${count} 局基地失守。`,
      lives: (count) => `${count} 局全军覆没。`,
      lorry: (count) => `${count} 局补给车被击毁。`,
      stuck: (count) => `${count} 局因两分钟内毫无进展而中止。`,
    },
    fastest: (time) => `最快 ${time}`,
    watch: (skill) => `观看${skill}的回放`,
    problems: '地图问题',
    at: (row, column) => `第 ${row} 行第 ${column} 列：`,
  },
);
