import { buildOf, tankById } from '../queries.ts';
import type { DamageCause, Owner, State, Tank } from '../state.ts';
import { areMet } from './conditions.ts';
import { buildBehind, ownerOf } from './owners.ts';
import type { ModifierData } from './schema.ts';

/** What modifiers read of a `Damage`. */
interface Hit {
  by: number;
  eliteId?: number | undefined;
  hits: number;
  cause?: DamageCause | undefined;
}

type Dealt = Pick<Hit, 'hits' | 'cause'>;

function modify(state: State, owner: Owner, of: ModifierData['of'], damage: Dealt, other?: Tank): Dealt {
  let { hits, cause } = damage;
  for (const modifier of buildOf(state, owner).modifiers) {
    if (modifier.of !== of || !areMet(state, modifier.when, owner, other)) continue;
    const changed = Math.max(Math.ceil((hits * modifier.percent) / 100) + modifier.add, 0);
    // One that more than doubles a hit has done most of the work.
    if (of === 'dealt' && changed > 2 * hits) cause = modifier.name;
    hits = changed;
  }
  return { hits, cause };
}

/** The damage once it has passed through the attacker's build, and then its victim's. */
export function modified(state: State, victim: Tank, damage: Hit): Dealt {
  const { by: seat, eliteId } = damage;
  if (buildBehind(state, seat, eliteId).modifiers.length + buildOf(state, victim).modifiers.length === 0) return damage;
  const attacker = ownerOf(state, { seat, eliteId });
  const dealt = attacker ? modify(state, attacker, 'dealt', damage, victim) : damage;
  return modify(state, victim, 'taken', dealt, attacker && tankById(state, attacker.id));
}
