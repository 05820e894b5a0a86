// The Daily is made of these maps, so a released seed must give the same map for ever. See docs/generator.md.
import type { Spot } from '../../game/geometry.ts';
import { oneIn } from '../../game/random.ts';
import type { Level } from '../../game/setup.ts';
import { BRICK, FOREST, GROUND, ICE, STEEL, TREE, WATER, type Terrain } from '../../game/terrain.ts';
import { bossFloor, emblem, fort, maze, pinwheel, rings, town } from './buildings.ts';
import { canyon, ridges, islands, lake, gardens, river, terraces, woods } from './landscapes.ts';
import { LARGE, MEDIUM, SMALL, YARDS } from './motifs.ts';
import { closeSlivers, hasRoutes, isBaseCovered, OPEN, START } from './playability.ts';
import {
  BOTTOM,
  fill,
  holdsOnly,
  pick,
  range,
  shuffled,
  SIDE,
  stamp,
  surround,
  TOP,
  widthOf,
  type Sketch,
  type Stencil,
} from './sketch.ts';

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
  pinwheel: { draw: pinwheel, name: 'Pinwheel', nameZh: '风车' },
  emblem: { draw: emblem, name: 'Emblem', nameZh: '图腾' },
  bossField: { draw: (sketch: Sketch) => bossFloor(sketch, false), name: 'Open Ground', nameZh: '旷野' },
  bossRiver: { draw: (sketch: Sketch) => bossFloor(sketch, true), name: 'Wide River', nameZh: '大河' },
};

export type Theme = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as Theme[];

interface Scenery {
  /** What a sketch's `*` and `,` become. */
  solid: Terrain;
  cover: Terrain;
  hasFlankGates: boolean;
  themes: Theme[];
}

/** By chapter: meadows, river country, desert, frozen north, fortress. */
const SCENERIES: Scenery[] = [
  {
    solid: TREE,
    cover: FOREST,
    hasFlankGates: false,
    themes: ['woods', 'gardens', 'town', 'emblem', 'rings', 'pinwheel'],
  },
  { solid: TREE, cover: FOREST, hasFlankGates: false, themes: ['river', 'lake', 'islands', 'terraces', 'woods'] },
  { solid: STEEL, cover: FOREST, hasFlankGates: true, themes: ['canyon', 'ridges', 'emblem', 'town', 'rings', 'fort'] },
  {
    solid: STEEL,
    cover: ICE,
    hasFlankGates: true,
    themes: ['lake', 'river', 'pinwheel', 'ridges', 'gardens', 'emblem', 'islands', 'canyon'],
  },
  {
    solid: STEEL,
    cover: FOREST,
    hasFlankGates: true,
    themes: ['fort', 'maze', 'town', 'rings', 'terraces', 'pinwheel'],
  },
];

export interface MapRequest {
  /** Any 32-bit whole number. */
  seed: number;
  /** The chapter, 0 to 4, whose materials the map is made of. */
  scenery: number;
  /** By default, one that suits the scenery. */
  theme?: Theme;
}

/** A 26 by 26 map with its base, starts and gates, and no enemies. */
export function generateMap({ seed, scenery: chapter, theme }: MapRequest): Level {
  const scenery = SCENERIES[chapter]!;
  const stream = { random: seed ^ Math.imul(chapter, 0x9e3779b1) };
  const chosen = theme ?? pick(stream, scenery.themes);
  const sketch: Sketch = { ...stream, cells: [], symmetry: 'mirror' };
  let gates: Spot[];
  do gates = draft(sketch, chosen, scenery);
  while (!isBaseCovered(sketch) || !hasRoutes(sketch, gates));

  const terrains: Record<string, Terrain> = { ...TERRAIN_OF, '*': scenery.solid, ',': scenery.cover };
  const { name, nameZh } = THEMES[chosen];
  return {
    name,
    nameZh,
    ruleSet: 'classic',
    columns: SIDE,
    rows: SIDE,
    cells: sketch.cells.map((cell) => terrains[cell] ?? GROUND),
    base: { column: 12, row: 24 },
    starts: [{ ...START }, { column: 16, row: START.row }],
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

const TERRAIN_OF: Record<string, Terrain> = { '#': BRICK, '@': STEEL, '~': WATER, '%': FOREST, '-': ICE, T: TREE };

/** Draws the map afresh, and returns its gates. */
function draft(sketch: Sketch, theme: Theme, scenery: Scenery): Spot[] {
  sketch.cells = Array<string>(SIDE * SIDE).fill('.');
  sketch.symmetry = 'mirror';
  THEMES[theme].draw(sketch);
  drawYard(sketch, !scenery.hasFlankGates);
  const isForBoss = theme === 'bossField' || theme === 'bossRiver';
  const gates = theme === 'bossRiver' ? flankGates(sketch, 9) : placeGates(sketch, scenery.hasFlankGates && !isForBoss);
  coverBase(sketch);
  if (!isForBoss) furnish(sketch);
  closeSlivers(sketch);
  if (scenery.cover === ICE) surround(sketch, ',~*', '-', 2);
  for (const { column, row } of gates) {
    for (const offset of [0, 1, SIDE, SIDE + 1]) sketch.cells[row * SIDE + column + offset] = ':';
  }
  return gates;
}

function drawYard(sketch: Sketch, hasThickWall: boolean): void {
  stamp(sketch, pick(sketch, YARDS), 0, BOTTOM + 1);
  const thickness = hasThickWall ? 2 : 1;
  fill(sketch, '#', 12 - thickness, 24 - thickness, 1 + thickness, 2 + thickness);
  fill(sketch, ':', 12, 24, 1, 2);
}

const gateAt = (column: number, row: number): Spot => ({ column, row });

function flankGates(sketch: Sketch, row: number): Spot[] {
  for (const x of [0, 24]) fill(sketch, ':', x, row, 2, 2);
  return [gateAt(0, row), gateAt(24, row)];
}

function placeGates(sketch: Sketch, mayFlank: boolean): Spot[] {
  const rows = range(5, 10).filter((y) => [0, 22].every((x) => holdsOnly(sketch, OPEN, x, y, 4, 2)));
  return mayFlank && rows.length > 0 && !oneIn(sketch, 3)
    ? [gateAt(12, 0), ...flankGates(sketch, pick(sketch, rows))]
    : [gateAt(0, 0), gateAt(12, 0), gateAt(24, 0)];
}

/** Puts a solid block in the base's lane: within a wall or water if it can, and otherwise in the open. */
function coverBase(sketch: Sketch): void {
  if (isBaseCovered(sketch)) return;
  const rows = shuffled(sketch, range(4, 16, 2));
  const row =
    rows.find((y) => holdsOnly(sketch, '#~', 12, y, 2, 2)) ??
    rows.find((y) => holdsOnly(sketch, OPEN, 10, y - 2, 6, 6));
  if (row) fill(sketch, '*', 12, row, 2, 2);
}

/** Fills the room that a theme has left with one large, one medium and one small motif, each repeated. */
function furnish(sketch: Sketch): void {
  for (const motifs of [LARGE, MEDIUM, SMALL]) {
    const dry = motifs.filter((motif) => sketch.cells.includes('~') || !motif.join('').includes('~'));
    const motif = shuffled(sketch, dry).find((candidate) => placesFor(sketch, candidate).length > 0);
    for (let copies = 0; motif && copies < 3; copies++) {
      const places = placesFor(sketch, motif);
      if (places.length === 0) break;
      const { column, row } = pick(sketch, places);
      stamp(sketch, motif, column, row);
    }
  }
}

/** Where a motif and its twin have a lane all round. */
function placesFor(sketch: Sketch, motif: Stencil): Spot[] {
  const [width, height] = [widthOf(motif), motif.length];
  const columns = [0, ...range(2, 12 - width), ...(sketch.symmetry === 'mirror' ? [(SIDE - width) >> 1] : [])];
  return columns.flatMap((column) =>
    range(TOP + 1, BOTTOM + 1 - height)
      .filter((row) => holdsOnly(sketch, '.', column, row, width, height))
      .filter((row) => holdsOnly(sketch, '.:,', column - 2, row - 2, width + 4, height + 4))
      .map((row) => ({ column, row })),
  );
}
