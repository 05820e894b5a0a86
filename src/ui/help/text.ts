import type { PickUpKind } from '../../game/kinds.ts';
import type { TerrainName } from '../../game/terrain.ts';
import { translated } from '../text/language.ts';

type Entry = [name: string, note: string];

interface HelpText {
  headings: Record<'goal' | 'goals' | 'controls' | 'enemies' | 'bosses' | 'terrain' | 'pickUps' | 'medals', string>;
  you: Entry;
  touch: Entry;
  keyboard(drive: string, fire: string, pause: string, mute: string): Entry;
  gamepad: Entry;
  signals: Entry;
  wingman: Entry;
  withPoints(note: string, points: number): string;
  terrain: Record<Exclude<TerrainName, 'ground' | 'barrel'>, string>;
  pickUpsNote: string;
  pickUps: Record<PickUpKind, string>;
  medals: Record<'cleared' | 'flawless' | 'underPar', string>;
}

export const HELP_TEXT = translated<HelpText>(
  {
    headings: {
      goal: 'Your mission',
      controls: 'Controls',
      goals: 'Ways to win',
      enemies: 'Enemies',
      bosses: 'Bosses',
      terrain: 'Terrain',
      pickUps: 'Pick-ups',
      medals: 'Medals',
    },
    you: ['Your tank', 'One hit costs a life and a star.'],
    signals: ['Warnings', 'An enemy stops and signals before it fires at you or the base. Get out of its way.'],
    wingman: ['Wingman', 'It stuns enemies, and leaves the last shot to you.'],
    touch: ['Touch', 'Put a thumb down anywhere on the stick’s side and drag. Hold the red button to keep firing.'],
    keyboard: (drive, fire, pause, mute) => [
      'Keyboard',
      `${drive} drive. ${fire} fires, ${pause} pauses, ${mute} mutes.`,
    ],
    gamepad: ['Gamepad', 'The stick or D-pad drives, any face button fires, Start pauses.'],
    withPoints: (note, points) => `${note} ${points} points.`,
    terrain: {
      base: 'If the flag falls, the battle is lost. It survives the first hit.',
      brick: 'Shoot your way through.',
      steel: 'Only a three-star shot breaks it.',
      water: 'Stops tanks, but not shots.',
      forest: 'Hides any tank beneath it.',
      ice: 'You slide on after letting go.',
      tree: 'Nothing gets past it.',
    },
    pickUpsNote: 'Hit a marked enemy and one drops somewhere on the field.',
    pickUps: {
      star: 'Faster shots, then two at once, then steel breaks.',
      grenade: 'Destroys every enemy on the field.',
      helmet: 'Nothing harms you for ten seconds.',
      clock: 'Freezes the enemy for ten seconds.',
      shovel: 'Rebuilds the base’s wall, in steel for a while.',
      tank: 'One more life.',
    },
    medals: {
      cleared: 'Win the stage.',
      flawless: 'Win without losing a life.',
      underPar: 'Win before the clock beside the stage’s number runs out. In a hold, let nothing hit the base.',
    },
  },
  {
    headings: {
      goal: '任务目标',
      controls: '操作方式',
      goals: '获胜方式',
      enemies: '敌军',
      bosses: '首领',
      terrain: '地形',
      pickUps: '道具',
      medals: '勋章',
    },
    you: ['我方坦克', '被击中会损失一条命和一颗星。'],
    signals: ['预警', '敌军向你或基地开火前会停下示警，赶快躲开。'],
    wingman: ['电脑队友', '它会打晕敌军，把最后一击留给你。'],
    touch: ['触屏', '在摇杆一侧任意位置按下并拖动即可移动，按住红色按钮连续开火。'],
    keyboard: (drive, fire, pause, mute) => ['键盘', `${drive} 移动，${fire} 开火，${pause} 暂停，${mute} 静音。`],
    gamepad: ['手柄', '摇杆或十字键移动，任意动作键开火，Start 键暂停。'],
    withPoints: (note, points) => `${note}击毁得 ${points} 分。`,
    terrain: {
      base: '军旗一倒，战斗就失败了。它能扛住第一次命中。',
      brick: '可以用炮弹轰开。',
      steel: '只有三星火力才能击穿。',
      water: '坦克过不去，炮弹可以。',
      forest: '坦克可以藏身其中。',
      ice: '松手后还会滑行一段。',
      tree: '坚不可摧，无法通行。',
    },
    pickUpsNote: '击中带标记的敌军，战场上就会出现道具。',
    pickUps: {
      star: '一星炮弹加速，二星双发，三星可破钢墙。',
      grenade: '消灭场上所有敌军。',
      helmet: '十秒内不受伤害。',
      clock: '敌军定身十秒。',
      shovel: '修复基地围墙，并暂时变为钢墙。',
      tank: '增加一条命。',
    },
    medals: {
      cleared: '打赢本关。',
      flawless: '一命不丢通关。',
      underPar: '在关卡编号旁的倒计时结束前通关。坚守关则要基地不中弹。',
    },
  },
);
