import { dropPickUp } from '../drops.ts';
import type { GameEvent } from '../events.ts';
import { centreOf, opposite, type Direction } from '../geometry.ts';
import { isBossKind, isEnemyKind, type Attacker } from '../kinds.ts';
import { isDashing } from '../movement/dash-spec.ts';
import { areAllies, isEnemy, isPlayer, isUpgraded, isWingman, specOf } from '../queries.ts';
import { creditKill } from '../scoring.ts';
import type { DamageCause, State, Tank } from '../state.ts';
import { endAction } from '../tanks.ts';
import { isSaved } from '../upgrades/guards.ts';
import { modified } from '../upgrades/modifiers.ts';
import { isCold } from '../upgrades/statuses.ts';
import { bodyOf, isImmune } from './protection.ts';

/** For each hit. It caps what any build can do to a boss, at about twice what a plain gun does. */
const FLINCH_TICKS = 8;

interface Source {
  /** The seat that is to blame. */
  by: number;
  attacker: Attacker;
  /** The id of the bullet, hazard or tank. */
  sourceId: number;
  eliteId?: number | undefined;
}

export interface Damage extends Source {
  hits: number;
  cause?: DamageCause | undefined;
  /** The way it was flying. A blast has none, so no front armour stops it. */
  direction: Direction | null;
}

/** The one way in which anything harms a tank. */
export function applyDamage(state: State, struck: Tank, damage: Damage, events: GameEvent[]): void {
  if (struck.shield > 0 || isDashing(state, struck) || state.outcome) return;
  const { by, direction } = damage;
  const report = (effect: 'damaged' | 'glanced' | 'stunned') =>
    events.push({ type: 'tankHit', effect, tankId: struck.id, seat: struck.seat, by, ...centreOf(struck) });
  const tank = bodyOf(state, struck);
  // A fallen boss stays on the field, and the battle is decided only as the tick ends.
  if (tank.hitsLeft === 0) return;

  if (isImmune(state, tank, direction)) return void report('glanced');
  const { grace, sturdy } = specOf(state, tank);
  const { hits, cause = 'other' } = modified(state, tank, damage);
  if (hits === 0) return void report('glanced');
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

  if (
    isSaved(state, tank, 'struck', damage.attacker, events) ||
    (hits >= tank.hitsLeft && isSaved(state, tank, 'fatal', damage.attacker, events))
  )
    return;

  if (tank.carriesPickUp) dropPickUp(state, Math.max(by, 0), events);
  tank.carriesPickUp = false;
  // In a team match a seat's score is its hits on the rivals' base, which is not a kill.
  const isBase = tank.kind === 'teamBase';
  const scorer = by >= 0 && !areAllies(state, by, tank.seat) ? state.seats[by] : undefined;
  if (scorer && isBase) scorer.score += 1;
  const onlyStuns = state.rules.wingmanStun > 0 && isWingman(state, by);
  const taken = Math.min(hits, tank.hitsLeft - (onlyStuns ? 1 : 0));
  if (scorer && taken > 0) scorer.damage[cause] = (scorer.damage[cause] ?? 0) + taken;

  if (hits < tank.hitsLeft) {
    tank.hitsLeft -= hits;
    tank.shield = grace;
    report('damaged');
  } else if (onlyStuns) {
    tank.hitsLeft = 1;
    if (!sturdy) stun(tank, state.rules.wingmanStun);
    report(sturdy ? 'glanced' : 'stunned');
  } else {
    destroyTank(state, tank, damage, scorer && !isBase ? creditKill(state, by, tank, events) : 0, events);
  }
}

export function stun(tank: Tank, ticks: number): void {
  tank.stun = ticks;
  endAction(tank);
}

export function destroyTank(state: State, tank: Tank, source: Source, points: number, events: GameEvent[]): void {
  const { by, attacker, sourceId } = source;
  const { id: tankId, seat, kind, facing } = tank;
  const details = { points, attacker, sourceId, trait: tank.elite?.trait, byEliteId: source.eliteId || undefined };
  const statuses = { burning: !!tank.fire || undefined, cold: isCold(tank) || undefined };
  events.push({ type: 'tankDestroyed', tankId, seat, by, kind, facing, ...details, ...statuses, ...centreOf(tank) });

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
