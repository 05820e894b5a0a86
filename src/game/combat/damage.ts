import { spareBaseHits } from '../base.ts';
import { dropPickUp } from '../drops.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, cornerOf, isInCircle, opposite, type Direction } from '../geometry.ts';
import { isBossKind, isEnemyKind, type Attacker } from '../kinds.ts';
import { creditKill } from '../scoring.ts';
import {
  areAllies,
  buildOf,
  isActive,
  isEnemy,
  isInPlay,
  isPlayer,
  isUpgraded,
  isWingman,
  specOf,
  tankById,
  type State,
  type Tank,
} from '../state.ts';
import { endAction } from '../tanks.ts';
import { BUNKER_HITS, HIT_GRACE } from '../upgrades/builds.ts';

/** For each hit. It caps what any build can do to a boss, at about twice what a plain gun does. */
const FLINCH_TICKS = 8;

interface Source {
  /** The seat that is to blame. */
  by: number;
  attacker: Attacker;
  /** The id of the bullet, hazard or tank. */
  sourceId: number;
}

export interface Damage extends Source {
  hits: number;
  /** The way it was flying. A blast has none, so no front armour stops it. */
  direction: Direction | null;
}

/** The one way in which anything harms a tank. */
export function applyDamage(state: State, struck: Tank, damage: Damage, events: GameEvent[]): void {
  if (struck.shield > 0 || state.outcome) return;
  const { by, direction } = damage;
  const report = (effect: 'damaged' | 'glanced' | 'stunned') =>
    events.push({ type: 'tankHit', effect, tankId: struck.id, seat: struck.seat, by, ...centreOf(struck) });
  const tank = bodyOf(state, struck);
  // A fallen boss stays on the field, and the battle is decided only as the tick ends.
  if (tank.hitsLeft === 0) return;

  if (isImmune(state, tank, direction)) return void report('glanced');
  const { grace, sturdy } = specOf(state, tank);
  const hits = buildOf(state, by).shatters && tank.stun > 0 ? tank.hitsLeft : damage.hits;
  if (sturdy && isUpgraded(state, by)) {
    if (tank.flinch > 0) return;
    tank.flinch = hits * FLINCH_TICKS;
  }

  const isGuarded = tank.frontGuard && direction === opposite(tank.facing);
  if (state.rules.provisional && !isEnemyKind(tank.kind)) return void report(isGuarded ? 'glanced' : 'damaged');
  if (isGuarded) {
    tank.frontGuard = false;
    return void report('glanced');
  }

  if (absorbs(state, tank, events) || (hits >= tank.hitsLeft && isRescued(state, tank, events))) return;

  if (tank.carriesPickUp) dropPickUp(state, Math.max(by, 0), events);
  tank.carriesPickUp = false;
  // In a team match a seat's score is its hits on the rivals' base, which is not a kill.
  const isBase = tank.kind === 'teamBase';
  if (isBase && by >= 0 && !areAllies(state, by, tank.seat)) state.seats[by]!.score += 1;
  if (hits < tank.hitsLeft) {
    tank.hitsLeft -= hits;
    tank.shield = grace;
    report('damaged');
  } else if (state.rules.wingmanStun > 0 && isWingman(state, by)) {
    tank.hitsLeft = 1;
    if (!sturdy) stun(tank, state.rules.wingmanStun);
    report(sturdy ? 'glanced' : 'stunned');
  } else {
    const isEarned = by >= 0 && !isBase && !areAllies(state, by, tank.seat);
    destroyTank(state, tank, damage, isEarned ? creditKill(state, by, tank, events) : 0, events);
  }
}

/** Spends the tank's energy shield, if it has one that is charged. */
function absorbs(state: State, tank: Tank, events: GameEvent[]): boolean {
  const { seat } = tank;
  const { shieldRecharge } = buildOf(state, seat);
  if (!shieldRecharge || state.seats[seat]!.cooldowns.shield) return false;
  state.seats[seat]!.cooldowns.shield = shieldRecharge;
  tank.shield = HIT_GRACE;
  events.push({ type: 'upgradeFired', name: 'shield', effect: 'absorb', seat, ...centreOf(tank), reached: [] });
  return true;
}

/** Spends a bunker's hits in place of the tank's last, if the base has them to spare. */
function isRescued(state: State, tank: Tank, events: GameEvent[]): boolean {
  const { seat } = tank;
  const { base } = state.rules;
  if (!base || !buildOf(state, seat).rescues || spareBaseHits(state) < BUNKER_HITS) return false;
  state.baseHitsLeft -= BUNKER_HITS;
  tank.shield = HIT_GRACE;
  const reached = [centreOf(cornerOf(base))];
  events.push({ type: 'upgradeFired', name: 'bunker', effect: 'absorb', seat, ...centreOf(tank), reached });
  return true;
}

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
  const { shieldsWithin, sturdy } = specOf(state, tank);
  if (shieldsWithin > 0 || sturdy || !isInPlay(tank)) return undefined;
  return state.tanks.find(
    (other) =>
      other.seat === tank.seat && isInCircle(other, tank, specOf(state, other).shieldsWithin) && isActive(state, other),
  );
}

export function stun(tank: Tank, ticks: number): void {
  tank.stun = ticks;
  endAction(tank);
}

export function destroyTank(state: State, tank: Tank, source: Source, points: number, events: GameEvent[]): void {
  const { by, attacker, sourceId } = source;
  const { id: tankId, seat, kind, facing } = tank;
  events.push({ type: 'tankDestroyed', tankId, seat, by, kind, facing, points, attacker, sourceId, ...centreOf(tank) });

  // A boss leaves the field by itself, and its turrets leave their mountings.
  if (isBossKind(kind)) tank.hitsLeft = 0;
  else if (tank.parentId !== 0) endAction(Object.assign(tank, { kind: 'plating', hitsLeft: 1 }));
  else state.tanks = state.tanks.filter((other) => other !== tank);

  if (isPlayer(tank)) loseLife(state, seat, by);
  if (!isEnemy(tank) && !isWingman(state, seat)) state.lastAttacker = attacker;
  if (!isEnemyKind(kind)) return;
  if (by < 0) state.unclaimedKills += 1;
  if (state.rules.replacementDelay > 0) state.vacancies.push(state.rules.replacementDelay);
}

function loseLife({ seats, rules }: State, seat: number, by: number): void {
  const loser = seats[seat]!;
  if (!rules.endlessLives) loser.lives -= 1;
  loser.stars = Math.max(loser.stars - rules.starsLostOnDeath, 0);
  loser.deaths += 1;
  loser.destroyedBy = by;
  loser.respawn = rules.respawnDelay;
}
