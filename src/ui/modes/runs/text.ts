import { translated } from '../../text/language.ts';

export const RUN_TEXT = translated(
  {
    route: 'Route',
    marks: { flawless: 'won with no life lost', won: 'won', lost: 'lost', unfought: 'not fought' },
    battleWon: (battle: number) => `Battle ${battle} won`,
    choose: 'Choose an upgrade',
    chooseFor: (player: string) => `${player}, choose an upgrade`,
    reroll: (left: number) => `New cards (${left})`,
    upgrades: 'Upgrades',
    nextBattle: 'Next battle',
    battlesWon: 'Battles won',
  },
  {
    route: '路线',
    marks: { flawless: '无损获胜', won: '获胜', lost: '失败', unfought: '未进行' },
    battleWon: (battle) => `第 ${battle} 战获胜`,
    choose: '选择一项升级',
    chooseFor: (player) => `${player}，请选择一项升级`,
    reroll: (left) => `换一批（${left}）`,
    upgrades: '已有升级',
    nextBattle: '下一战',
    battlesWon: '获胜场数',
  },
);
