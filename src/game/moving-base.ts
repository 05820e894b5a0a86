// A base that a build takes from its place. Whatever reads `rules.base` finds it where it now is.
import { isBuried } from './actions.ts';
import { isBaseOrWall } from './base.ts';
import { cornerOf, isWithin, overlaps, type Spot } from './geometry.ts';
import type { Rules } from './rules.ts';
import { withSharedShape } from './shapes.ts';
import type { State, Tank } from './state.ts';
import { BASE, BRICK, cellAt, cellsUnder, GROUND, indexOf, setTerrain, STEEL, terrainAt, TERRAINS } from './terrain.ts';
import { TANK } from './units.ts';

export const withBaseAt = (rules: Rules, base: Spot): Rules =>
  withSharedShape({
    ...rules,
    base,
    baseStance: rules.baseStance === 'carried' ? 'carried' : 'loose',
  });

/** Whether the ground here would take the base. Tanks on it are not counted. */
export function fitsBase({ field, patches, tanks }: State, spot: Spot): boolean {
  const isFirm = ({ column, row }: Spot) => {
    const terrain = terrainAt(field, column, row);
    return terrain === BASE || !TERRAINS[terrain].stopsTanks;
  };
  const corner = cornerOf(spot);
  // A boss that is under ground must have room to come up.
  const isSurfacing = (tank: Tank) =>
    isBuried(tank) && [tank, tank.target].some((at) => at && isWithin(at, corner, 2 * TANK));
  return (
    cellsUnder(spot).every(isFirm) && !patches.some((patch) => overlaps(patch, corner)) && !tanks.some(isSurfacing)
  );
}

/** Its wall falls as it first leaves, so that nobody who takes its place is walled in. */
export function moveBase(state: State, to: Spot): void {
  const { field, rules, setup } = state;
  if (rules.baseStance !== 'carried') {
    field.cells.forEach((terrain, index) => {
      const isWall = (terrain === BRICK || terrain === STEEL) && isBaseOrWall(rules, cellAt(field, index));
      const beneath = setup.level.cells[index]!;
      if (terrain === BASE || isWall) setTerrain(field, index, TERRAINS[beneath].stopsTanks ? GROUND : beneath);
    });
    for (const cell of cellsUnder(to)) setTerrain(field, indexOf(field, cell), BASE);
  }
  // Copies of the state share the rules, so they are replaced and never changed.
  Object.assign(state, { movedBase: to, rules: withBaseAt(rules, to), unbuiltWall: [] });
}
