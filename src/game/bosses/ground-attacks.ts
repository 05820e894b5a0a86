// Each boss has one attack of its own, which changes the ground. Each asks for a different way out.
import { cornerOf, DX, DY, directionTo, nearestSpot, type Point } from '../geometry.ts';
import type { State, Tank } from '../state.ts';
import { BRICK, ICE, STEEL, WATER, type Terrain } from '../terrain.ts';
import { CELL, TANK, TICKS_PER_SECOND } from '../units.ts';
import { fitsPatch } from './patches.ts';

/** A patch's place, in tanks from the person attacked, and how many ticks after the first it is struck. */
interface Placing {
  /** Away from the boss. */
  along: number;
  across: number;
  delay: number;
}

interface GroundAttack {
  terrain: Terrain;
  /** How long the first patch is marked, and how long each then lasts. */
  warning: number;
  lasts: number;
  /** `reach` is how many tanks span the field, and `gap` how many lie between the boss and the person. */
  layOut(sizes: { reach: number; gap: number; phase: number }): Placing[];
}

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

export const GROUND_ATTACKS = {
  /** Bales pen the person in, open towards the charge that follows. The last falls on them. */
  bale: {
    terrain: BRICK,
    warning: 54,
    lasts: 8 * TICKS_PER_SECOND,
    layOut: () => [
      ...span(-2, 2).flatMap((along) => [-2, 2].map((across) => ({ along, across, delay: 0 }))),
      ...span(-1, 1).map((across) => ({ along: 2, across, delay: 0 })),
      { along: 0, across: 0, delay: 20 },
    ],
  },
  /** A channel runs from the boat through the person, and later one to each side. Shots cross it, and tanks cannot. */
  flood: {
    terrain: WATER,
    warning: 42,
    lasts: 6 * TICKS_PER_SECOND,
    layOut: ({ gap, phase }) =>
      (phase === 0 ? [0] : [-3, 0, 3]).flatMap((across) =>
        span(-gap, 2).map((along) => ({ along, across, delay: Math.max(18 + 4 * along, 0) })),
      ),
  },
  /** Rock bursts up under the person, and then along both diagonals. */
  quake: {
    terrain: STEEL,
    warning: 56,
    lasts: 5 * TICKS_PER_SECOND,
    layOut: () => [
      { along: 0, across: 0, delay: 0 },
      ...span(2, 4).flatMap((far) =>
        [-far, far].flatMap((along) => [-far, far].map((across) => ({ along, across, delay: 8 * far }))),
      ),
    ],
  },
  /** Bands of ice cross the field one after another, with safe ground between them. */
  frost: {
    terrain: ICE,
    warning: 44,
    lasts: 10 * TICKS_PER_SECOND,
    layOut: ({ reach }) =>
      [-4, 0, 4].flatMap((along) => span(-reach, reach).map((across) => ({ along, across, delay: 8 + 2 * along }))),
  },
  /** A steel wall falls on the person and spreads across the field, with a gap to each side. */
  barricade: {
    terrain: STEEL,
    warning: 56,
    lasts: 5 * TICKS_PER_SECOND,
    layOut: ({ reach }) =>
      span(-reach, reach)
        .filter((across) => Math.abs(across) !== 3 && Math.abs(across) !== 4)
        .map((across) => ({ along: 0, across, delay: 4 * Math.abs(across) })),
  },
} satisfies Record<string, GroundAttack>;

export type GroundAttackName = keyof typeof GROUND_ATTACKS;

/** Marks the attack's patches round a person. */
export function markGround(state: State, boss: Tank, name: GroundAttackName, person: Point): void {
  const { terrain, warning, lasts, layOut }: GroundAttack = GROUND_ATTACKS[name];
  const origin = cornerOf(nearestSpot(person));
  const way = directionTo(boss, origin);
  const reach = (Math.max(state.field.columns, state.field.rows) * CELL) / TANK;
  const gap = Math.floor((DX[way] * (origin.x - boss.x) + DY[way] * (origin.y - boss.y)) / TANK);

  for (const { along, across, delay } of layOut({ reach: Math.ceil(reach), gap, phase: boss.phase })) {
    const x = origin.x + (DX[way] * along + DY[way] * across) * TANK;
    const y = origin.y + (DY[way] * along + DX[way] * across) * TANK;
    if (!fitsPatch(state, { x, y })) continue;
    const due = state.tick + warning + delay;
    const times = { marked: state.tick, due, until: due + lasts };
    state.patches = state.patches.concat({
      id: state.nextId++,
      attacker: boss.kind,
      terrain,
      x,
      y,
      ...times,
      covered: [],
    });
  }
}
