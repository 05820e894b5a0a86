import type { EnemyKind, PickUpKind } from '../../game/kinds.ts';
import type { TerrainName } from '../../game/terrain.ts';
import { translated } from '../text/language.ts';

type Entry = [name: string, note: string];

interface HelpText {
  headings: Record<'goal' | 'controls' | 'enemies' | 'terrain' | 'pickUps' | 'medals', string>;
  you: Entry;
  touch: Entry;
  keyboard(drive: string, fire: string, pause: string, mute: string): Entry;
  gamepad: Entry;
  enemies: Record<EnemyKind, string>;
  withPoints(note: string, points: number): string;
  terrain: Record<Exclude<TerrainName, 'ground'>, string>;
  pickUpsNote: string;
  pickUps: Record<PickUpKind, Entry>;
  medals: Record<'cleared' | 'flawless' | 'underPar', string>;
}

export const HELP_TEXT = translated<HelpText>(
  {
    headings: {
      goal: 'Your mission',
      controls: 'Controls',
      enemies: 'Enemies',
      terrain: 'Terrain',
      pickUps: 'Pick-ups',
      medals: 'Medals',
    },
    you: ['Your tank', 'Destroy every enemy. One hit costs a life and your stars.'],
    touch: ['Touch', 'Put a thumb down anywhere on the stick’s side and drag. Hold the red button to keep firing.'],
    keyboard: (drive, fire, pause, mute) => [
      'Keyboard',
      `${drive} drive. ${fire} fires, ${pause} pauses, ${mute} mutes.`,
    ],
    gamepad: ['Gamepad', 'The stick or D-pad drives, any face button fires, Start pauses.'],
    enemies: {
      basic: 'Slow and many.',
      fast: 'Twice as quick.',
      power: 'Its shots are twice as fast.',
      armour: 'Takes four hits.',
      sapper: 'Runs for your base and blows up. Stop it first.',
      hover: 'Crosses water.',
      shield: 'Its front stops every shot. Hit its side.',
      miner: 'Leaves mines. Shoot them from afar.',
      mortar: 'Shells you over walls. Leave the circle and close in.',
      sniper: 'Fires through brick. Leave its line.',
      commander: 'Shields the tanks near it. Destroy it first.',
    },
    withPoints: (note, points) => `${note} ${points} points.`,
    terrain: {
      base: 'If the flag falls, the battle is lost.',
      brick: 'Shoot your way through.',
      steel: 'Only a three-star shot breaks it.',
      water: 'Stops tanks, but not shots.',
      forest: 'Hides any tank beneath it.',
      ice: 'You slide on after letting go.',
      tree: 'Nothing gets past it.',
      barrel: 'Blows up when shot, and harms anyone near.',
    },
    pickUpsNote: 'Hit a marked enemy and one drops somewhere on the field.',
    pickUps: {
      star: ['Star', 'Faster shots, then two at once, then steel breaks.'],
      grenade: ['Grenade', 'Destroys every enemy on the field.'],
      helmet: ['Helmet', 'A shield for ten seconds.'],
      clock: ['Clock', 'Freezes the enemy for ten seconds.'],
      shovel: ['Shovel', 'Rebuilds the base’s wall, in steel for a while.'],
      tank: ['Tank', 'One more life.'],
    },
    medals: {
      cleared: 'Win the stage.',
      flawless: 'Win without losing a tank.',
      underPar: 'Win within the stage’s par time.',
    },
  },
  {
    headings: {
      goal: '任务目标',
      controls: '操作方式',
      enemies: '敌军',
      terrain: '地形',
      pickUps: '道具',
      medals: '勋章',
    },
    you: ['我方坦克', '消灭所有敌军即可通关。被击中会损失一条命和全部星级。'],
    touch: ['触屏', '在摇杆一侧任意位置按下并拖动即可移动，按住红色按钮连续开火。'],
    keyboard: (drive, fire, pause, mute) => ['键盘', `${drive} 移动，${fire} 开火，${pause} 暂停，${mute} 静音。`],
    gamepad: ['手柄', '摇杆或十字键移动，任意动作键开火，Start 键暂停。'],
    enemies: {
      basic: '行动迟缓，数量众多。',
      fast: '移动速度加倍。',
      power: '炮弹速度加倍。',
      armour: '需要命中四次。',
      sapper: '直扑基地并自爆，优先拦截。',
      hover: '可以渡河。',
      shield: '正面打不穿，攻击侧面。',
      miner: '沿路布雷，可从远处引爆。',
      mortar: '隔墙炮击。离开圆圈，贴近它。',
      sniper: '炮弹穿透砖墙，快离开瞄准线。',
      commander: '为附近的坦克提供护盾，先消灭它。',
    },
    withPoints: (note, points) => `${note}击毁得 ${points} 分。`,
    terrain: {
      base: '军旗一倒，战斗就失败了。',
      brick: '可以用炮弹轰开。',
      steel: '只有三星火力才能击穿。',
      water: '坦克过不去，炮弹可以。',
      forest: '坦克可以藏身其中。',
      ice: '松手后还会滑行一段。',
      tree: '坚不可摧，无法通行。',
      barrel: '中弹后爆炸，不分敌我。',
    },
    pickUpsNote: '击中带标记的敌军，战场上就会出现道具。',
    pickUps: {
      star: ['星星', '一星炮弹加速，二星双发，三星可破钢墙。'],
      grenade: ['手雷', '消灭场上所有敌军。'],
      helmet: ['头盔', '获得十秒护盾。'],
      clock: ['时钟', '敌军定身十秒。'],
      shovel: ['铁锹', '修复基地围墙，并暂时变为钢墙。'],
      tank: ['坦克', '增加一条命。'],
    },
    medals: { cleared: '消灭本关所有敌军。', flawless: '一命不丢通关。', underPar: '在目标时间内通关。' },
  },
);
