import { translated } from '../text/language.ts';

export const RESULT_TEXT = translated(
  {
    stageClear: 'Stage clear',
    gameOver: 'Game over',
    kills: 'Kills',
    time: 'Time',
    par: (time: string) => `Par ${time}`,
    best: (score: string) => `Stage best ${score}`,
    wingman: 'Wingman',
    extras: { pickUps: 'Pick-ups', mostKills: 'Most kills', carried: 'Earlier stages' },
    next: 'Next stage',
    retry: 'Try again',
    easier: 'Switch to Easy',
    again: 'Play again',
    finish: 'Finish',
    menu: 'Menu',
    ending: {
      title: 'The war is over',
      story:
        'From the meadows to the fortress, the flag never fell. The guns are quiet now, Commander. Thank you for playing.',
      medals: 'Medals',
      more: 'There are more medals to win, and the Workshop has room for battles of your own.',
    },
  },
  {
    stageClear: '闯关成功',
    gameOver: '战斗失败',
    kills: '击毁',
    time: '用时',
    par: (time) => `目标 ${time}`,
    best: (score) => `本关最佳 ${score}`,
    wingman: '电脑队友',
    extras: { pickUps: '道具', mostKills: '击毁最多', carried: '此前得分' },
    next: '下一关',
    retry: '再试一次',
    easier: '改用简单难度',
    again: '再来一局',
    finish: '凯旋',
    menu: '返回菜单',
    ending: {
      title: '全线告捷',
      story: '从青青原野到钢铁要塞，军旗始终屹立不倒。指挥官，炮火已经平息，感谢你一路奋战。',
      medals: '勋章',
      more: '还有更多勋章等你赢取，也可以去关卡工坊打造自己的战场。',
    },
  },
);
