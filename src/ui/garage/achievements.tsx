import type { ComponentChildren } from 'preact';
import type { AchievementName } from '../../play/garage/achievements.ts';
import { translated, type Language } from '../text/language.ts';
import { GOAL_ICONS } from '../widgets/encounters.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR, FRIENDS, STAR, TROPHY } from '../widgets/icons.ts';
import { BOLT } from '../widgets/medals.tsx';

const WORDS = translated<Record<AchievementName, [name: string, how: string]>>(
  {
    doubleKill: ['One-two', 'Shoot two tanks within a second.'],
    riposte: ['Riposte', 'Shoot down a shot, then a tank within 2 seconds.'],
    quickDraw: ['Quick draw', 'Shoot an enemy while it takes aim.'],
    longShot: ['Long shot', 'Shoot a tank from ten lengths away.'],
    sharpshooter: ['Sharpshooter', 'Win with 10 kills or more, at no more than 3 shots a kill.'],
    rescue: ['Rescue', 'Destroy an enemy within 3 seconds of its shot at the base’s wall.'],
    wholeWall: ['Not a brick', 'Win with 10 kills or more and the base’s wall whole.'],
    ambush: ['Ambush', 'Shoot a tank from inside a forest.'],
    grenade: ['Wait for it', 'Destroy four enemies with one grenade.'],
    freeze: ['Sitting ducks', 'Destroy three enemies during one Freeze.'],
    steel: ['Can opener', 'Break steel. Three stars will do it.'],
    teamwork: ['Teamwork', 'Finish off an enemy that your wingman has just hit.'],
    barrels: ['Powder keg', 'Destroy three tanks by shooting one barrel.'],
    defuse: ['Bomb squad', 'Destroy a Sapper while its fuse burns.'],
    flank: ['Back door', 'Shoot a Shield tank from behind.'],
    mine: ['Mind your step', 'Destroy an enemy with a mine. You can shoot theirs.'],
    drift: ['Drift', 'Shoot a tank while you slide on ice.'],
    commander: ['Leader first', 'Destroy a Commander while it shields another.'],
    factories: ['Double shift', 'Weaken two factories, then destroy both within 10 seconds.'],
    escort: ['Handle with care', 'Deliver the lorry without a hit.'],
    boss: ['Giant slayer', 'Destroy a boss without losing a life.'],
    combination: ['Better together', 'Win an Expedition battle with two upgrades that combine.'],
    skirmish: ['Rush hour', 'Win a Skirmish with enemy speed at 150% or more.'],
    payback: ['Payback', 'In the Arena, destroy the rival who last destroyed you.'],
  },
  {
    doubleKill: ['连击', '一秒内击毁两辆坦克。'],
    riposte: ['格挡反击', '打掉一发炮弹，再在 2 秒内击毁一辆坦克。'],
    quickDraw: ['先发制人', '趁敌军瞄准时将其击毁。'],
    longShot: ['百步穿杨', '在十个车身之外击毁坦克。'],
    sharpshooter: ['神枪手', '击毁至少 10 辆并获胜，平均每辆不超过 3 发。'],
    rescue: ['紧急救援', '敌军击中基地围墙后，3 秒内将其击毁。'],
    wholeWall: ['固若金汤', '击毁至少 10 辆并获胜，基地围墙完好无损。'],
    ambush: ['伏击', '躲在树林里击毁坦克。'],
    grenade: ['一网打尽', '用一枚手雷消灭四辆敌军坦克。'],
    freeze: ['活靶子', '在一次冻结期间击毁三辆敌军坦克。'],
    steel: ['削铁如泥', '打破钢墙。集齐三颗星就能做到。'],
    teamwork: ['默契配合', '击毁电脑队友刚刚命中的敌军。'],
    barrels: ['火药桶', '射爆一个油桶，炸毁三辆坦克。'],
    defuse: ['拆弹专家', '在爆破车点燃引信后将其击毁。'],
    flank: ['背后一击', '从背后击毁盾牌坦克。'],
    mine: ['小心脚下', '用地雷炸毁敌军。敌军的地雷可以射爆。'],
    drift: ['漂移', '在冰面滑行时击毁坦克。'],
    commander: ['擒贼先擒王', '在指挥车保护其他坦克时将其击毁。'],
    factories: ['双管齐下', '先打残两座工厂，再在 10 秒内全部摧毁。'],
    escort: ['完璧归赵', '护送补给车抵达，全程未被击中。'],
    boss: ['巨人克星', '一命不失击毁首领。'],
    combination: ['珠联璧合', '带着一对组合升级赢下一场远征战斗。'],
    skirmish: ['极速挑战', '在敌军速度不低于 150% 时赢下遭遇战。'],
    payback: ['以牙还牙', '在竞技场击毁上一个击毁你的对手。'],
  },
);

const ICONS: Record<AchievementName, string> = {
  doubleKill: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  riposte: 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3',
  quickDraw: BOLT,
  longShot: 'M3 21 20 4m-8 0h8v8M3 16l5 5',
  sharpshooter: CROSSHAIR,
  rescue: 'M6 17v-6a6 6 0 0 1 12 0v6l2 1H4zm4 4h4',
  wholeWall: 'M3 6h18v12H3zm0 6h18M12 6v6m-4 0v6m8-6v6',
  ambush: 'm12 3 7 13H5zm0 13v5',
  grenade: 'M12 8a6 6.5 0 1 0 .01 0M10 8V4h5l4 5M6 14.5h12',
  freeze: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  steel: 'M4 4h16v16H4zm9 0-3 6 4 3-3 7',
  teamwork: FRIENDS,
  barrels: 'M7 4h10q3 8 0 16H7Q4 12 7 4M6 9h12M6 15h12',
  defuse: 'M10 9a6 6 0 1 0 .01 0M14 10l3-4m3 0h1m-3-3V2',
  flank: 'M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6zm0 13V9m-3 2 3-3 3 3',
  mine: 'M12 7a5 5 0 1 0 .01 0M12 3v4m0 10v4M3 12h4m10 0h4M6 6l2 2m8 8 2 2M18 6l-2 2m-8 8-2 2',
  drift: 'M6 20c0-7 6-8 4-16m4 16c0-7 6-8 4-16',
  commander: 'm6 9 6-5 6 5M6 14.5l6-5 6 5M6 20l6-5 6 5',
  factories: GOAL_ICONS.demolish,
  escort: GOAL_ICONS.escort,
  boss: GOAL_ICONS.boss,
  combination: STAR,
  skirmish: 'M4 18a9 9 0 1 1 16 0M12 15l5-6',
  payback: TROPHY,
};

interface AchievementProps {
  language: Language;
  name: AchievementName;
  earned?: boolean;
  /** Beside its name. */
  children?: ComponentChildren;
}

/** Its badge, its name and how it is earned. */
export function Achievement({ language, name, earned = true, children }: AchievementProps) {
  const [title, how] = WORDS[language][name];
  return (
    <>
      <span class={earned ? 'medal earned' : 'medal'}>
        <Icon path={ICONS[name]} />
      </span>
      <span class="entry-words">
        <b>
          {title} {children}
        </b>{' '}
        <small>{how}</small>
      </span>
    </>
  );
}
