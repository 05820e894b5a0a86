// The Daily is made of these maps, so a released seed must always give the same map. See docs/developing/generator.md.
import type { Spot } from '../../game/geometry.ts';
import type { Level } from '../../game/setup.ts';
import { BARREL, BRICK, FOREST, GROUND, ICE, STEEL, TREE, WATER, type Terrain } from '../../game/terrain.ts';
import { addBarrels } from './barrels.ts';
import { bossFloor, emblem, fort, maze, rings, star, town } from './buildings.ts';
import { addIce, addMotifs, coverBase, drawYard, flankGates, placeGates } from './finishing.ts';
import { canyon, gardens, islands, lake, ridges, river, terraces, woods } from './landscapes.ts';
import { YARDS } from './motifs.ts';
import { closeSlivers, isPlayable } from './playability.ts';
import { pick, shuffled } from '../../game/random.ts';
import { baseOf, SHAPES, startsOf, type Sketch } from './sketch.ts';
import { drawBands, TALL_THEMES, TALL_YARDS } from './tall.ts';

interface ThemeSpec {
  draw(sketch: Sketch, chapter: number): void;
  name: string;
  nameZh: string;
  /** A picture gets few motifs round it, and no ice under it. */
  isPicture?: boolean;
  /** A boss needs room, so it gets no motifs, and no gates on the flanks by chance. */
  isForBoss?: boolean;
  /** The row of its only two gates, on the flanks. */
  gateRow?: number;
}

const THEMES = {
  river: { draw: river, name: 'River Crossing', nameZh: '渡口' },
  lake: { draw: lake, name: 'Lake', nameZh: '湖心岛' },
  islands: { draw: islands, name: 'Islands', nameZh: '群岛' },
  woods: { draw: woods, name: 'Woods', nameZh: '密林' },
  canyon: { draw: canyon, name: 'Canyon', nameZh: '峡谷' },
  terraces: { draw: terraces, name: 'Terraces', nameZh: '台地' },
  ridges: { draw: ridges, name: 'Ridges', nameZh: '山脊' },
  gardens: { draw: gardens, name: 'Gardens', nameZh: '园林' },
  fort: { draw: fort, name: 'Fort', nameZh: '堡垒' },
  maze: { draw: maze, name: 'Maze', nameZh: '迷宫' },
  town: { draw: town, name: 'Town', nameZh: '小镇' },
  rings: { draw: rings, name: 'Rings', nameZh: '环阵' },
  star: { draw: star, name: 'Star', nameZh: '星阵' },
  emblem: { draw: emblem, name: 'Emblem', nameZh: '图腾', isPicture: true },
  bossField: { draw: (sketch) => bossFloor(sketch, false), name: 'Open Ground', nameZh: '旷野', isForBoss: true },
  bossRiver: {
    draw: (sketch) => bossFloor(sketch, true),
    name: 'Wide River',
    nameZh: '大河',
    isForBoss: true,
    gateRow: 9,
  },
} satisfies Record<string, ThemeSpec>;

export type Theme = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as Theme[];

interface Scenery {
  /** What a sketch's `+` becomes. */
  solid: Terrain;
  /** The gentler sceneries have a thick wall round the base, and all their gates at the top. */
  isGentle: boolean;
  isFrozen?: boolean;
  themes: Theme[];
}

/** By chapter: meadows, river country, desert, frozen north, fortress. */
const SCENERIES: Scenery[] = [
  { solid: TREE, isGentle: true, themes: ['woods', 'gardens', 'town', 'emblem', 'rings', 'star', 'fort'] },
  { solid: TREE, isGentle: true, themes: ['river', 'lake', 'islands', 'terraces', 'emblem'] },
  { solid: STEEL, isGentle: false, themes: ['canyon', 'ridges', 'emblem', 'town', 'rings', 'star', 'fort'] },
  {
    solid: STEEL,
    isGentle: false,
    isFrozen: true,
    themes: ['lake', 'river', 'star', 'gardens', 'emblem', 'islands', 'rings'],
  },
  { solid: STEEL, isGentle: false, themes: ['fort', 'maze', 'town', 'rings', 'terraces', 'emblem'] },
];

export interface MapRequest {
  /** Any 32-bit whole number. */
  seed: number;
  /** The chapter, 0 to 4, whose materials the map is made of. */
  scenery: number;
  /** By default, square. */
  shape?: keyof typeof SHAPES;
  /** By default, one that suits the scenery. */
  theme?: Theme;
  /** Pairs of barrels on each side of the map, as far as there is room. They change nothing else. None by default. */
  barrels?: number;
}

/** A map with its base, starts and gates, and no enemies. */
export function generateMap({
  seed,
  scenery: chapter,
  shape: shapeName = 'square',
  theme,
  barrels = 0,
}: MapRequest): Level {
  const scenery = SCENERIES[chapter]!;
  const stream = { random: seed ^ Math.imul(chapter, 0x9e3779b1) };
  const chosen = theme ?? pick(stream, scenery.themes);
  const shape = SHAPES[shapeName];
  const sketch: Sketch = { ...stream, shape, cells: [], symmetry: 'mirror' };
  let gates: Spot[];
  do gates = drawMap(sketch, chosen, chapter);
  while (!isPlayable(sketch, gates));
  if (barrels > 0) addBarrels(sketch, gates, barrels);

  const terrains: Record<string, Terrain> = { ...TERRAIN_OF, '+': scenery.solid };
  const { name, nameZh } = THEMES[chosen];
  return {
    name,
    nameZh,
    ruleSet: 'classic',
    columns: shape.columns,
    rows: shape.rows,
    cells: sketch.cells.map((cell) => terrains[cell] ?? GROUND),
    base: baseOf(shape),
    starts: startsOf(shape),
    gates,
    enemies: [],
    pace: 1,
    par: null,
    overrides: {},
  };
}

/** A theme for each battle of a run, from the battles' sceneries. None comes again while another would suit. */
export function dealThemes(seed: number, sceneries: readonly number[]): Theme[] {
  const stream = { random: seed };
  const dealt: Theme[] = [];
  for (const chapter of sceneries) {
    const suited = shuffled(stream, SCENERIES[chapter]!.themes);
    dealt.push(suited.reduce((best, theme) => (dealt.lastIndexOf(theme) < dealt.lastIndexOf(best) ? theme : best)));
  }
  return dealt;
}

const TERRAIN_OF: Record<string, Terrain> = {
  '#': BRICK,
  '@': STEEL,
  '~': WATER,
  '%': FOREST,
  ',': FOREST,
  '-': ICE,
  T: TREE,
  '*': BARREL,
};

/** Draws the map afresh, and returns its gates. */
function drawMap(sketch: Sketch, theme: Theme, chapter: number): Spot[] {
  const scenery = SCENERIES[chapter]!;
  const { draw, isPicture = false, isForBoss = false, gateRow }: ThemeSpec = THEMES[theme];
  const { columns, rows } = sketch.shape;
  const isTall = sketch.shape === SHAPES.tall;
  sketch.cells = Array<string>(columns * rows).fill('.');
  sketch.symmetry = 'mirror';
  if (isTall) drawBands(sketch, TALL_THEMES[theme], isPicture || isForBoss);
  else draw(sketch, chapter);
  drawYard(sketch, isTall ? TALL_YARDS : YARDS, scenery.isGentle);
  const gates = gateRow ? flankGates(sketch, gateRow) : placeGates(sketch, !scenery.isGentle && !isForBoss);
  if (!isTall) {
    coverBase(sketch);
    if (!isForBoss) addMotifs(sketch, isPicture);
  }
  closeSlivers(sketch);
  if (scenery.isFrozen && !isPicture) addIce(sketch);
  for (const { column, row } of gates) {
    for (const offset of [0, 1, columns, columns + 1]) sketch.cells[row * columns + column + offset] = ':';
  }
  return gates;
}
