import { isInCircle, opposite, type Direction } from '../geometry.ts';
import { isBossKind } from '../kinds.ts';
import { isActive, isInPlay, specOf, tankById } from '../queries.ts';
import type { State, Tank } from '../state.ts';

/** The tank that suffers when this one is struck: a boss's plating passes everything on. */
export const bodyOf = (state: State, tank: Tank) => (tank.kind === 'plating' ? tankById(state, tank.parentId)! : tank);

/** Whether a hit that flies this way, or a blast, would do the tank no harm just now. */
export function isImmune(state: State, tank: Tank, direction: Direction | null): boolean {
  if (isBossKind(tank.kind)) return tank.action !== 'exposed' || turretsOf(state, tank).length > 0;
  if (tank.parentId !== 0) return tankById(state, tank.parentId)!.action === 'enter';
  if (specOf(state, tank).frontShield && direction === opposite(tank.facing)) return true;
  return protectorOf(state, tank) !== undefined;
}

export const turretsOf = (state: State, boss: Tank) =>
  state.tanks.filter((part) => part.parentId === boss.id && part.kind === 'turret');

/** The commander whose link shields this tank. No commander shields another, or neither could be destroyed. */
export function protectorOf(state: State, tank: Tank): Tank | undefined {
  if (tank.kind === 'commander' || !isInPlay(tank)) return undefined;
  for (const other of state.tanks) {
    if (other.kind !== 'commander' || other.seat !== tank.seat || !isActive(state, other)) continue;
    if (isInCircle(other, tank, specOf(state, other).shieldsWithin))
      return specOf(state, tank).sturdy ? undefined : other;
  }
  return undefined;
}
