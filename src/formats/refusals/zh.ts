import { BOSS_KINDS, ENEMY_KINDS } from '../../game/kinds.ts';
import { LEVEL_GOALS, RULE_SET_NAMES } from '../../game/rule-sets.ts';
import { ENEMY_NAMES } from '../../levels/enemy-names.ts';
import { KEYS } from '../../levels/header.ts';
import { plainLine } from '../../levels/sanitise.ts';
import type { Place } from '../../levels/refusal.ts';
import { excerpt, showCharacter, showChoices, showSize, type Words } from './wording.ts';

const SUBJECTS = { level: '关卡', replay: '回放', challenge: '挑战' };

const quote = (text: string) => `“${excerpt(text)}”`;
const oneOf = (words: readonly string[]) => showChoices(words, '、', '或');
const at = ({ row, column }: Place) => `地图第 ${row} 行第 ${column} 列：`;
const named = (marker: string) =>
  ({ H: '基地（H）', E: '敌军入口（E）', L: '补给车（L）', D: '终点（D）' })[marker] ?? `${marker} 号出生点`;

export const CHINESE: Words = {
  noMap: '没有找到地图。关卡里要有一行行的地图字符，例如 ..##..@@',
  mapSize: ({ columns, rows, min, max }) => `地图大小是 ${columns}×${rows} 格，每边须在 ${min} 到 ${max} 格之间。`,
  unknownCell: (fault) =>
    `${at(fault)}${fault.found === ' ' ? '空格' : showCharacter(fault.found)}不是地图字符。请使用 . # @ ~ % - T * H E L D 或 1 到 8。`,
  rowLength: (fault) => `${at(fault)}这一行有 ${fault.length} 格，应为 ${fault.expected} 格。`,
  markerOverlap: (fault) => `${at(fault)}${named(fault.marker)}与其他标记重叠。每个标记占 2×2 格。`,
  markerOverEdge: (fault) => `${at(fault)}${named(fault.marker)}超出了地图边界。每个标记占 2×2 格。`,
  markerRepeated: (fault) => `${at(fault)}${named(fault.marker)}重复了，只能有一个。`,
  markerIncomplete: (fault) => `${at(fault)}${named(fault.marker)}不完整。请写满四格，或只写左上角一格。`,
  markerNeedsGoal: (fault) => `${at(fault)}${named(fault.marker)}只能用在写有“goal: escort”的关卡里。`,
  unknownKey: ({ key }) => `无法识别设置项${quote(key)}。可用的设置项有 ${KEYS.join('、')}。`,
  repeatedKey: ({ key }) => `设置项${quote(key)}写了两次，请只保留一个。`,
  badNumber: ({ key, found, min, max }) => `${quote(key)}须为 ${min} 到 ${max} 的整数，不能是${quote(found)}。`,
  unknownRules: ({ found }) => `没有${quote(found)}这种规则。请使用 ${oneOf(RULE_SET_NAMES)}。`,
  unknownGoal: ({ found }) =>
    `没有${quote(found)}这种目标。请使用 ${oneOf(LEVEL_GOALS)}。只有 hold 可以带秒数，例如“hold 90”；首领要另起一行，例如“boss: king”。`,
  unknownBoss: ({ found }) => `没有${quote(found)}这个首领。请使用 ${oneOf(BOSS_KINDS)}。`,
  bossWithGoal: ({ found }) => `有首领的关卡以击毁首领为目标，不能再设目标${quote(found)}，请只保留一个。`,
  badEnemies: ({ found }) =>
    `无法识别敌军${quote(found)}。请写明数量和种类（${oneOf(ENEMY_KINDS)}），例如“14 basic, 6 fast”。`,
  tooManyEnemies: ({ limit }) => `敌军太多了，每关最多 ${limit} 辆。`,
  nameTooLong: ({ limit }) => `关卡名太长了，最多 ${limit} 个字。`,
  notUtf8: '这不是 UTF-8 文本。请用 UTF-8 编码另存后再试。',
  brokenJson: '这份 JSON 已损坏或不完整。请检查是否少了括号、多了逗号，或漏了引号。',
  unknownFormat:
    '不支持这种格式。可以读取本游戏的关卡文本和链接，以及 Cattle Bity、Battle City Reforged 和 shinima 版坦克大战的 JSON。',
  badField: ({ path }) => `字段${quote(path)}缺失，或值的类型不对。`,
  unknownTerrain: ({ found }) => `无法识别地形${quote(found)}。请使用 brick、steel、water、jungle 或 ice。`,
  unknownBlock: (fault) => `${at(fault)}无法识别图块${quote(fault.found)}。`,
  blockRows: ({ rows, expected }) => `地图有 ${rows} 行图块，应为 ${expected} 行。`,
  noBase: '这张地图没有基地。每关必须有且只有一个基地。',
  severalBases: ({ count }) => `这张地图有 ${count} 个基地，每关只能有一个。`,
  fileTooLarge: ({ subject, limit }) => `内容太大了，${SUBJECTS[subject]}不能超过 ${showSize(limit)}。`,
  linkTooLarge: ({ subject, limit }) => `链接里的内容太大了，${SUBJECTS[subject]}不能超过 ${showSize(limit)}。`,
  linkWithoutLevel: () => '这个链接里没有关卡。关卡链接里应该有“#level=”。',
  notLink: ({ subject }) => `这不是${SUBJECTS[subject]}链接：里面没有“#${subject}=”。`,
  linkCutOff: ({ subject }) => `${SUBJECTS[subject]}链接不完整或已损坏。请复制完整的链接，或请对方重发。`,
  replayNotLevel: '这是回放，不是关卡。',
  notReplay: '这不是《坦克大战》的回放。',
  replayDamaged: '这段回放已损坏或不完整。',
  replayNewer: '这段回放来自更新的游戏版本，请先更新游戏。',
  replayMismatch: '这段回放的过程与记录的战果不符，可能被改动过或已损坏。',
  replayTooLong: ({ hours }) => `回放太长了，不能超过 ${hours} 小时。`,
  missingFile: ({ path }) => `找不到文件：${plainLine(path)}`,
  folder: ({ path }) => `这是文件夹，不是文件：${plainLine(path)}`,
  unreadableFile: ({ path }) => `无法读取文件：${plainLine(path)}`,

  partCells: '不满一格的地形已补成整格。',
  regionsClipped: '超出战场的地形已略去。',
  markersMoved: '没有对齐的标记已移到最近的格子。',
  defaultEnemies: '文件里没有列出敌军，已设为 20 辆普通坦克。',
  nearestKind: ({ found, kind }) => `本游戏没有${quote(found)}这种敌军，已换成${ENEMY_NAMES.zh[kind]}。`,
  extraStarts: ({ limit }) => `只保留了前 ${limit} 个出生点。`,
  baseAdded: ({ columns, rows }) => `这张 ${columns}×${rows} 的地图没有基地（H），已自动补上。请检查是否漏了最后几行。`,
  startsAdded: ({ columns, rows }) =>
    `这张 ${columns}×${rows} 的地图缺少部分出生点，将改用空地。请检查是否漏了最后几行。`,
  lineIgnored: ({ line }) => `${quote(line)}这一行不是设置项，已略去。`,

  gateWalledIn: '这个入口被围死了：玩家既到不了，也打不到里面的敌军。',
  startWalledIn: '这个出生点被围死了：玩家既出不去，也打不到敌军。',
  startBehindWall: '这个出生点被基地围墙堵住了，而玩家只有在困难难度下才能打破围墙。',
  startsApart: '这个出生点与其他出生点不相通。',
  noRoom: '空地太少，放不下八辆坦克。',
  basesTooClose: '基地太靠近地图中央，与对方基地距离过近。',
  baseOutOfReach: '对方打不到这座基地。',
  factoryOutOfReach: '玩家打不到这座工厂。',
  noRoad: '补给车到不了终点。它能碾过砖墙，但不会穿过基地围墙。',
  lorryOutOfReach: '补给车会停在这里，因为玩家无法靠近它。',
  noRoomForBoss: '出生点和基地之外，没有地方放得下首领。',
  bossOutOfReach: '玩家打不到出场位置上的首领。',
  bossBoxedIn: '首领没有活动的余地，它有四格宽。',
  bossNeedsWater: '这个首领需要一条靠近地图顶部、宽四格的河。',
  startCutOff: '从这个出生点到不了任何敌军入口，只能远远地开火。',
  gateCutOff: '从这个入口出来的敌军永远打不到基地。',
  gateFacesBase: '从这个入口出来的敌军一出场就能直接打到基地。',
};
