// The Daily is made with this file, so a released briefing and seed must give the same level for ever.
import { isBaseOrWall } from '../../game/base.ts';
import { isBossKind, type BossKind, type EnemyKind } from '../../game/kinds.ts';
import { pick, type RandomStream } from '../../game/random.ts';
import type { ObjectiveName } from '../../game/rule-sets.ts';
import type { EnemyGroup, Level, RuleOverrides, RunFigures, WavePlan } from '../../game/setup.ts';
import { BRICK, cellAt, cellsUnder, indexOf, type Terrain } from '../../game/terrain.ts';
import type { TraitName } from '../../game/upgrades/data/traits.ts';
import { generateMap, type MapRequest, type Theme } from '../../levels/generator/generate.ts';
import { streamFor } from './streams.ts';

/** What one battle of a run is to be. */
export interface Briefing {
  scenery: number;
  theme: Theme;
  barrels: number;
  /** What each of these terrains becomes, but for the brick near the base. */
  terrain?: Partial<Record<Terrain, Terrain>>;
  /** Absent, every enemy must be destroyed. */
  goal?: 'hold' | 'demolish' | BossKind;
  /** With these, enemies come in waves for as long as it takes, and `count` is only how long their list is. */
  waves?: WavePlan;
  objective?: ObjectiveName;
  /** One enemy in `every` has one of these traits, in turn, and comes in a `pack` of its like. */
  elites?: { traits: readonly TraitName[]; every: number; pack: number };
  /** By default, square. */
  shape?: MapRequest['shape'];
  /** Tells it from the other battles that a run may have in the same row, which have other maps. */
  variant?: number;
  count: number;
  /** The bulk of the enemies, each as often as it is listed. */
  troops: readonly EnemyKind[];
  /** Every third enemy, or one in `specialistEvery`, is one of these, in turn. */
  specialists: readonly EnemyKind[];
  specialistEvery?: number;
  pace: number;
  overrides: RuleOverrides;
  figures: RunFigures;
}

const GOAL_FIELDS = { hold: { goal: 'hold', holdSeconds: 45 }, demolish: { goal: 'demolish' } } as const;
/** In this many rows from the bottom, steel would seal the base in and barrels would blow it up. */
const YARD_ROWS = 7;

export function levelFor(briefing: Briefing, seed: number, battle: number): Level {
  const { scenery, barrels, goal, pace, overrides, terrain, shape, variant } = briefing;
  const place = variant ? [battle, variant] : [battle];
  const aim = goalFields(goal);
  const bossTheme = aim.boss === 'gunboat' ? 'bossRiver' : 'bossField';
  const theme = aim.boss ? bossTheme : briefing.theme;
  const map = generateMap({ seed: streamFor(seed, 'map', ...place).random, scenery, theme, barrels, shape });
  const cells = terrain ? replaceTerrain(map, terrain) : map.cells;
  return {
    ...map,
    ...aim,
    cells,
    enemies: enemyListOf(briefing, streamFor(seed, 'enemies', ...place)),
    pace,
    overrides,
  };
}

function goalFields(goal: Briefing['goal']): Pick<Level, 'goal' | 'holdSeconds' | 'boss'> {
  if (!goal) return {};
  return isBossKind(goal) ? { boss: goal } : GOAL_FIELDS[goal];
}

/** Level text has only ground under a marker, and a replay carries its map as level text. */
function replaceTerrain(map: Level, replacements: NonNullable<Briefing['terrain']>): Terrain[] {
  const markers = [...map.gates, ...map.starts].flatMap((spot) => (spot ? cellsUnder(spot) : []));
  const marked = new Set(markers.map((cell) => indexOf(map, cell)));
  return map.cells.map((terrain, index) => {
    const cell = cellAt(map, index);
    const stays =
      marked.has(index) || isBaseOrWall(map, cell) || (terrain === BRICK && cell.row >= map.rows - YARD_ROWS);
    return stays ? terrain : (replacements[terrain] ?? terrain);
  });
}

function enemyListOf(
  { count, troops, specialists, specialistEvery = 3, elites }: Briefing,
  stream: RandomStream,
): EnemyGroup[] {
  const groups: EnemyGroup[] = [];
  for (let place = 1; place <= count; place++) {
    const isSpecialist = specialists.length > 0 && place % specialistEvery === 0;
    const kind = isSpecialist ? specialists[(place / specialistEvery) % specialists.length]! : pick(stream, troops);
    const last = groups.at(-1);
    if (elites && place % elites.every === 0) {
      const trait = elites.traits[(place / elites.every - 1) % elites.traits.length]!;
      groups.push({ kind: pick(stream, troops), count: elites.pack, trait });
    } else if (last?.kind === kind && !last.trait) last.count += 1;
    else groups.push({ kind, count: 1 });
  }
  return groups;
}
