import type { Edition } from '../../game/editions.ts';
import type { BuildPart } from '../../game/upgrades/builds.ts';
import type { UpgradeGroup } from '../../game/upgrades/schema.ts';
import { translated, type Language } from '../text/language.ts';

/** Its name, what it does, and what taking it again adds. A small card shows that last alone. */
type Words = readonly [name: string, line: string, again?: string];

export const UPGRADE_WORDS = translated<Record<BuildPart, Words>>(
  {
    twin: ['Twin barrels', 'Fire two shots side by side.', 'A third barrel.'],
    rear: ['Rear gun', 'Also fire two shots behind you.'],
    sides: ['Side guns', 'Also fire left and right.'],
    rapid: ['Autoloader', 'Fire again while a shot is in flight.', 'One more shot in flight.'],
    pierce: ['Piercing', 'Shots go through a tank, shielded or not.', 'Shots go through two more tanks.'],
    drill: ['Drill', 'Faster shots that bore through brick.'],
    rebound: ['Rebound', 'Shots bounce off walls towards an enemy.', 'Shots bounce twice more.'],
    blast: ['Blast shells', 'Shots explode. You and your base are safe.', 'Wider blasts.'],
    frost: ['Frost', 'Shots freeze the enemies near where they hit.', 'Freezes farther and longer.'],
    chain: ['Chain lightning', 'A hit leaps to a nearby enemy.', 'Leaps to one more enemy.'],
    heavy: ['Heavy shell', 'Triple damage, and breaks steel. Slow to reload.'],
    seeker: ['Seeker', 'Shots turn on an enemy they pass.'],
    shrapnel: ['Shrapnel', 'Each kill bursts into four bouncing shots.'],
    gatling: ['Gatling', 'A stream of shots. You slow down while firing.'],
    plating: ['Plating', 'Survive one more hit each life.', 'Survive yet another hit.'],
    ram: ['Ram', 'Drive through brick, and crush what you bump.'],
    hover: ['Hover', 'Glide over water, ice and mines, and stun enemies beside you.'],
    mines: ['Mine layer', 'Leave mines that harm only enemies.', 'Twice as many mines.'],
    shield: ['Energy shield', 'Stops one hit, then recharges.', 'Recharges twice as fast.'],
    magnet: ['Magnet', 'Pick-ups fly to you.'],
    turbo: ['Turbo', 'You and your shots are faster.', 'Faster still.'],
    mirror: ['Mirror', 'Shots that hit your front fly back.'],
    revenge: ['Revenge', 'When you are hit, everything near you blows up.', 'A wider blast.'],
    sentry: ['Sentry', 'Your base shoots enemies that come near.', 'Fires sooner and farther.'],
    mason: [
      'Masons',
      'Your base’s wall is rebuilt every 6 seconds. Each repair armours you.',
      'Faster repairs, and a second layer of armour.',
    ],
    shock: ['Shock ring', 'Your base stuns the enemies around it.', 'A wider ring, more often.'],
    bunker: [
      'Bunker',
      'Your base survives two more hits, or spends them to save you.',
      'Two more hits, for your base or for you.',
    ],
    steel: [
      'Steel wall',
      'An attack on your base turns its wall to steel, and shields you.',
      'The steel and your shield last twice as long.',
    ],
    howitzer: ['Howitzer', 'Your base shells enemies anywhere.', 'Fires twice as often.'],
    lure: ['Lure', 'Most enemies hunt you, not your base. Survive one more hit.'],
    drone: ['Drone', 'A drone zaps enemies near you.', 'One more drone.'],
    airStrike: ['Air strike', 'Your first kill, then every 8th, bombs every enemy.', 'Bombs on every 5th kill.'],
    flak: ['Flak', 'Shoots down a shot that is coming at you now and then.', 'Shoots down twice as many shots.'],
    supplies: ['Supply drop', 'Your first kill, then every 9th, hands you a pick-up.', 'A pick-up on every 6th kill.'],
    saws: ['Saw blades', 'A blade circles you, and cuts enemies.', 'One more blade.'],
    railgun: ['Railgun', 'Shots cross the field at once, through tanks and brick.'],
    shatter: ['Shatter', 'Any hit destroys a frozen enemy.'],
    crossfire: ['Crossfire', 'Every gun gains a barrel.'],
    juggernaut: ['Juggernaut', 'Ramming sets off a blast, and shields you.'],
    storm: ['Storm', 'Lightning strikes far around you, and leaps on.'],
    blizzard: ['Blizzard', 'Your base freezes the whole field every 12 seconds.'],
    citadel: ['Citadel', 'Your base heals a hit every 12 seconds.'],
    barrage: ['Barrage', 'Your base fires rockets at three enemies at once.'],
  },
  {
    twin: ['双联炮', '并排射出两发炮弹。', '再加一根炮管。'],
    rear: ['尾炮', '同时向后方射出两发炮弹。'],
    sides: ['侧炮', '同时向左右开火。'],
    rapid: ['自动装弹', '炮弹还在飞，就能再开一炮。', '可再多一发在飞。'],
    pierce: ['穿甲弹', '炮弹穿透一辆坦克，盾牌也挡不住。', '再多穿透两辆。'],
    drill: ['钻头弹', '炮弹更快，还能钻穿砖墙。'],
    rebound: ['跳弹', '炮弹撞墙后弹向敌人。', '再多弹两次。'],
    blast: ['爆破弹', '炮弹会爆炸，不伤你和基地。', '爆炸范围更大。'],
    frost: ['冰冻弹', '冻住落点附近的敌人。', '冻得更远、更久。'],
    chain: ['连锁闪电', '命中后跳向附近的敌人。', '再多跳一次。'],
    heavy: ['重炮', '三倍伤害，能破钢墙，但装弹慢。'],
    seeker: ['追踪弹', '炮弹会转向身旁的敌人。'],
    shrapnel: ['破片', '每次击毁都迸出四发跳弹。'],
    gatling: ['加特林', '连续扫射，但开火时会减速。'],
    plating: ['附加装甲', '每条命多扛一次攻击。', '再多扛一次。'],
    ram: ['撞角', '撞穿砖墙，撞毁敌人。'],
    hover: ['气垫', '掠过水面、冰面和地雷，并震晕身边的敌人。'],
    mines: ['布雷器', '沿途留下只炸敌人的地雷。', '地雷加倍。'],
    shield: ['能量盾', '挡下一次攻击，随后充能。', '充能快一倍。'],
    magnet: ['磁铁', '道具会飞向你。'],
    turbo: ['涡轮', '坦克和炮弹都更快。', '再快一些。'],
    mirror: ['反射镜', '弹回正面射来的炮弹。'],
    revenge: ['反击', '被击中时，炸毁身边的一切。', '爆炸范围更大。'],
    sentry: ['哨戒炮', '基地射击靠近的敌人。', '射得更快、更远。'],
    mason: ['工兵', '围墙每六秒重建，每次都给你加护甲。', '修得更快，护甲可叠两层。'],
    shock: ['震荡环', '基地震晕周围的敌人。', '范围更大，间隔更短。'],
    bunker: ['地堡', '基地多扛两次攻击，也能用这两次救你一命。', '基地再多扛两次，也能用来救你。'],
    steel: ['钢铁围墙', '基地受到攻击时，围墙变成钢墙，你也获得护盾。', '钢墙和护盾时间加倍。'],
    howitzer: ['榴弹炮', '基地炮击全场的敌人。', '射速加倍。'],
    lure: ['诱敌', '多数敌人改为追你，不再冲向基地。你多扛一次攻击。'],
    drone: ['无人机', '无人机电击你附近的敌人。', '再加一架。'],
    airStrike: ['空袭', '击毁第一辆及之后每八辆，轰炸所有敌人。', '每击毁五辆轰炸一次。'],
    flak: ['近防炮', '不时击落射向你的炮弹。', '击落的炮弹加倍。'],
    supplies: ['空投', '击毁第一辆及之后每九辆，直接获得一个道具。', '每击毁六辆获得一个道具。'],
    saws: ['飞锯', '锯片绕着你转，切割敌人。', '再加一片。'],
    railgun: ['轨道炮', '炮弹瞬间贯穿全场的坦克和砖墙。'],
    shatter: ['碎冰', '冻住的敌人一碰就碎。'],
    crossfire: ['交叉火力', '每门炮都多一根炮管。'],
    juggernaut: ['战争巨兽', '冲撞会引发爆炸，并获得护盾。'],
    storm: ['雷暴', '闪电劈向你周围的敌人，并连续跳跃。'],
    blizzard: ['暴风雪', '基地每十二秒冻结全场。'],
    citadel: ['要塞', '基地每十二秒修复一次损伤。'],
    barrage: ['火箭齐射', '基地同时向三个敌人发射火箭。'],
  },
);

/** Past Dailies are still fought under edition 2, as is any run begun under it. */
const WORDS_BEFORE_3 = translated<Partial<Record<BuildPart, Words>>>(
  {
    mason: ['Masons', 'Your base’s wall is rebuilt every 6 seconds.', 'Repairs every 3 seconds.'],
    bunker: ['Bunker', 'Your base survives two more hits.', 'Two more hits for your base.'],
    steel: [
      'Steel wall',
      'Under attack, your base’s wall turns to steel for 12 seconds.',
      'The steel lasts 24 seconds.',
    ],
    airStrike: ['Air strike', 'Every 8th kill bombs every enemy.', 'Bombs on every 5th kill.'],
    supplies: ['Supply drop', 'Every 9th kill hands you a pick-up.', 'A pick-up on every 6th kill.'],
  },
  {
    mason: ['工兵', '基地围墙每六秒重建一次。', '每三秒重建一次。'],
    bunker: ['地堡', '基地多扛两次攻击。', '基地再多扛两次。'],
    steel: ['钢铁围墙', '基地受到攻击时，围墙变成钢墙十二秒。', '钢墙持续二十四秒。'],
    airStrike: ['空袭', '每击毁八辆，轰炸所有敌人。', '每击毁五辆轰炸一次。'],
    supplies: ['空投', '每击毁九辆，直接获得一个道具。', '每击毁六辆获得一个道具。'],
  },
);

export const wordsFor = (name: BuildPart, language: Language, edition: Edition): Words =>
  (edition < 3 && WORDS_BEFORE_3[language][name]) || UPGRADE_WORDS[language][name];

export const UPGRADE_TEXT = translated(
  {
    groups: { gun: 'Gun', hull: 'Hull', base: 'Base', support: 'Support' } satisfies Record<UpgradeGroup, string>,
    level: (level: number, most: number) => `Level ${level} of ${most}`,
    atLevel: (level: number, gain: string) => `Level ${level}: ${gain}`,
    completes: (name: string) => `Combo: ${name}`,
  },
  {
    groups: { gun: '火炮', hull: '车体', base: '基地', support: '支援' },
    level: (level, most) => `${level} 级，最高 ${most} 级`,
    atLevel: (level, gain) => `${level} 级：${gain}`,
    completes: (name) => `组合：${name}`,
  },
);
