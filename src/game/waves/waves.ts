import type { GameEvent } from '../events.ts';
import { centreOf, directionTo, type Point } from '../geometry.ts';
import { isEnemyKind, type EnemyKind } from '../kinds.ts';
import { enemiesOnField } from '../queries.ts';
import { randomBelow } from '../random.ts';
import { MAX_WAVE_ENEMIES, type WavePlan } from '../setup.ts';
import type { Role, State } from '../state.ts';
import { addEnemy, nearestPerson } from '../tanks.ts';
import { TICKS_PER_SECOND } from '../units.ts';
import { landingPlaces } from './landings.ts';

/** An arrival is marked for this long. Then the tank is shielded, and holds its fire, for the second figure. */
export const ARRIVAL_TICKS = 90;
const ARRIVAL_SHIELD_TICKS = TICKS_PER_SECOND;

const SQUAD = 4;
/** What a second person adds to a wave. A wingman adds nothing. */
const PARTNER_TANKS = 3;
/** The next wave does not wait out its gap once no more than this share of one is left, in per cent. */
const THINNED = 50;
const FIRST_WAVE_TICK = 30;
const SHORTEST_GAP = 4.5 * TICKS_PER_SECOND;
/** Raiders come with the second wave, and then with one in this many. */
const RAID_EVERY = 4;
const ROUT_TICKS = 3;
const FIRST_CARRIER = 4;
const CARRIER_EVERY = 24;

/** The others have ways of their own. */
const TAKES_ROLES: readonly EnemyKind[] = ['basic', 'fast', 'power', 'armour', 'hover'];

/** Waves come until the battle is decided. The level's list of enemies starts again when it runs out. */
export function sendWaves(state: State, plan: WavePlan, events: GameEvent[]): void {
  if (state.rules.provisional) return;
  if (state.outcome?.result === 'won') return routEnemies(state, events);
  if (state.outcome || state.tick < FIRST_WAVE_TICK) return;
  if (state.nextArrival > Math.max(plan.gap - SHORTEST_GAP, 0)) return;
  const onField = enemiesOnField(state);
  const full = state.setup.seats.reduce(
    (sum, { wingman }, seat) => sum + (seat > 0 && !wingman ? PARTNER_TANKS : 0),
    plan.size,
  );
  if (state.nextArrival > 0 && 100 * onField > THINNED * full) return;
  const size = Math.min(full, Math.min(3 * full, MAX_WAVE_ENEMIES) - onField);
  if (size <= 0 || state.rules.enemies.length === 0) return;

  state.wave += 1;
  state.nextArrival = plan.gap;
  const raiders = state.rules.base && state.wave % RAID_EVERY === 2 ? Math.min(plan.raiders, size) : 0;
  events.push({ type: 'waveAnnounced', wave: state.wave, raiders });
  const squads = Array.from({ length: Math.ceil(size / SQUAD) }, (_, nth) => Math.min(SQUAD, size - nth * SQUAD));
  let sent = 0;
  for (const place of landingPlaces(state, squads)) {
    const isRaider = sent++ < raiders;
    arrive(state, place, isRaider ? 'raider' : randomBelow(state, 100) < plan.hunters ? 'hunter' : null, events);
  }
}

function arrive(state: State, place: Point, role: Role | null, events: GameEvent[]): void {
  const { enemies, enemyTraits } = state.rules;
  const nth = state.enemiesArrived++ % enemies.length;
  // Raiders are plain and slow, so that whoever turns back in time can catch them.
  const tank = addEnemy(state, role === 'raider' ? 'basic' : enemies[nth]!, place, events, enemyTraits[nth]);
  const person = nearestPerson(state, place);
  if (person) tank.facing = directionTo(place, person);
  tank.role = TAKES_ROLES.includes(tank.kind as EnemyKind) ? role : null;
  tank.appearing = ARRIVAL_TICKS;
  tank.shield = ARRIVAL_SHIELD_TICKS;
  tank.reload = ARRIVAL_TICKS + ARRIVAL_SHIELD_TICKS;
  tank.carriesPickUp = state.rules.drops.length > 0 && state.enemiesArrived % CARRIER_EVERY === FIRST_CARRIER;
}

/** After a win, what is left of the waves blows up, one tank after another. It earns nothing. */
function routEnemies(state: State, events: GameEvent[]): void {
  const tank = state.tick % ROUT_TICKS === 0 && state.tanks.find(({ kind }) => isEnemyKind(kind));
  if (!tank) return;
  state.tanks = state.tanks.filter((other) => other !== tank);
  const { id, seat, kind, facing } = tank;
  const cause = { by: seat, attacker: kind, sourceId: id, points: 0 };
  events.push({ type: 'tankDestroyed', tankId: id, seat, kind, facing, ...cause, ...centreOf(tank) });
}
