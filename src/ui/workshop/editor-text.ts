import type { GoalName } from '../../game/rule-sets.ts';
import { goalOf } from '../../game/rules.ts';
import type { Level } from '../../game/setup.ts';
import { TERRAINS } from '../../game/terrain.ts';
import type { Marker } from '../../levels/markers.ts';
import { translated } from '../text/language.ts';
import { TERRAIN_NAMES } from '../text/names.ts';
import { MAX_GATES } from '../../editor/markers.ts';

export const EDITOR_TEXT = translated(
  {
    untitled: 'Untitled',
    name: 'Name',
    undo: 'Undo',
    redo: 'Redo',
    setup: 'Setup',
    bot: 'Bot test',
    try: 'Try',
    saved: 'Saved to My levels.',
    map: 'Map',
    toolbar: 'Tools',
    palette: 'Palette',
    tools: { cell: 'Small brush', block: 'Big brush', rectangle: 'Rectangle', fill: 'Fill', markers: 'Spawns' },
    toolHints: {
      cell: 'drag to paint cell by cell.',
      block: 'drag to paint in blocks.',
      rectangle: 'drag from corner to corner.',
      fill: 'tap an area to fill it.',
    },
    paintHint: (terrain: string, how: string) => `${terrain}: ${how}`,
    terrains: TERRAINS.map(({ name }) => TERRAIN_NAMES.en[name]),
    mirror: 'Mirror',
    mirrors: {
      off: 'Mirror off',
      across: 'Mirror left and right',
      down: 'Mirror top and bottom',
      both: 'Mirror four ways',
    },
    zoom: 'Zoom',
    zoomHint: {
      touch: 'Pinch to zoom. Drag with two fingers to look around.',
      keys: 'Scroll to zoom. Hold Shift and drag to look around.',
    },
    markers: { H: 'Base', E: 'Gate', L: 'Lorry', D: 'Depot' } as Partial<Record<Marker, string>>,
    gates: { demolish: 'Factory' } as Partial<Record<GoalName, string>>,
    start: (number: string) => `Start ${number}`,
    addStart: 'Start',
    remove: 'Remove',
    placeHint: (marker: string) => `${marker}: tap the map to place it, or drag any marker to move it.`,
    removeHint: 'Tap a marker to remove it.',
    rejections: {
      markerNeeded: 'The level needs this one. You can move it instead.',
      markerInTheWay: 'Another marker is in the way.',
      tooManyGates: `There is room for ${MAX_GATES} gates. Move or remove one.`,
      tooManyStarts: 'All eight starts are placed. Move or remove one.',
    },
    keys: 'Arrows move, and holding Space draws. Delete or the right button erases. Ctrl+Z undoes, Ctrl+S saves, T tries, Tab leaves the map.',
    cursor: (what: string, row: number, column: number) => `${what}, row ${row}, column ${column}`,
  },
  {
    untitled: '未命名',
    name: '名称',
    undo: '撤销',
    redo: '重做',
    setup: '设置',
    bot: '测难度',
    try: '试玩',
    saved: '已保存到“我的关卡”。',
    map: '地图',
    toolbar: '工具',
    palette: '素材',
    tools: { cell: '小画笔', block: '大画笔', rectangle: '矩形', fill: '填充', markers: '标记' },
    toolHints: {
      cell: '拖动即可逐格绘制。',
      block: '拖动即可整块绘制。',
      rectangle: '从一角拖到对角。',
      fill: '点一下即可填满整片区域。',
    },
    paintHint: (terrain, how) => `${terrain}：${how}`,
    terrains: TERRAINS.map(({ name }) => TERRAIN_NAMES.zh[name]),
    mirror: '对称',
    mirrors: { off: '对称已关闭', across: '左右对称', down: '上下对称', both: '上下左右对称' },
    zoom: '缩放',
    zoomHint: { touch: '双指捏合可缩放，双指拖动可平移。', keys: '滚动滚轮可缩放，按住 Shift 拖动可平移。' },
    markers: { H: '基地', E: '敌军入口', L: '补给车', D: '终点' },
    gates: { demolish: '工厂' },
    start: (number) => `${number} 号出生点`,
    addStart: '出生点',
    remove: '移除',
    placeHint: (marker) => `${marker}：点一下地图即可放置，拖动任意标记即可移动。`,
    removeHint: '点一下标记即可移除。',
    rejections: {
      markerNeeded: '关卡少不了这个标记，它只能移动，不能移除。',
      markerInTheWay: '这里被别的标记占住了。',
      tooManyGates: `最多只能放 ${MAX_GATES} 个入口，请移动或移除已有的。`,
      tooManyStarts: '八个出生点都已放好，请移动或移除已有的。',
    },
    keys: '方向键移动光标，按住空格绘制；Delete 或鼠标右键擦除。Ctrl+Z 撤销，Ctrl+S 保存，T 试玩，Tab 离开地图。',
    cursor: (what, row, column) => `${what}，第 ${row} 行，第 ${column} 列`,
  },
);

export type EditorText = (typeof EDITOR_TEXT)['en'];

export const markerName = (text: EditorText, level: Level, marker: Marker) =>
  (marker === 'E' && text.gates[goalOf(level)]) || (text.markers[marker] ?? text.start(marker));
