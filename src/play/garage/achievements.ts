import { isBaseOrWall } from '../../game/base.ts';
import { CANCEL_REACH } from '../../game/combat/bullets.ts';
import type { GameEvent } from '../../game/events.ts';
import { centreOf, distance, isInCircle, isWithin } from '../../game/geometry.ts';
import { isEnemyKind } from '../../game/kinds.ts';
import { areAllies, isEnemy, lorryOf, specOf, tankOf } from '../../game/queries.ts';
import type { Bullet, State, Tank } from '../../game/state.ts';
import { ALL_PIECES, BRICK, cellAt, cellsTouched, FOREST, terrainAt } from '../../game/terrain.ts';
import { TANK, TICKS_PER_SECOND } from '../../game/units.ts';
import { catalogueOf } from '../../game/upgrades/catalogue.ts';
import { combinationsOf } from '../../game/upgrades/combinations.ts';
import { hasWon } from '../../modes/challenge/contest.ts';

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** A tank that the seat destroyed. */
interface Kill extends EventOf<'tankDestroyed'> {
  /** As it was on the tick before. */
  victim: Tank;
  /** The seat's own tank, if this was a shot from its gun and it still stands. */
  gunner: Tank | undefined;
  byGrenade: boolean;
}

/** One seat's view of one tick. Its `state` is the battle's own, and so moves on. */
interface SeatTick {
  state: State;
  seat: number;
  tick: number;
  /** Whether a clock held the enemy. */
  frozen: boolean;
  events: readonly GameEvent[];
  kills: Kill[];
  /** Whether it shot a bullet down. */
  parried: boolean;
  /** Whether the battle was decided in its favour on this tick. */
  won: boolean;
  /** This tick, and those of the last few seconds in which anything happened. */
  within(seconds: number): SeatTick[];
}

type Test = (seatTick: SeatTick) => boolean;

/** No achievement looks further back, so a resumed battle loses no more than this. */
const MEMORY_SECONDS = 10;
/** So that a level with one enemy earns nothing that is about a whole battle. */
const FULL_BATTLE_KILLS = 10;

const kill =
  (test: (kill: Kill, seatTick: SeatTick) => unknown): Test =>
  (seatTick) =>
    seatTick.kills.some((each) => !each.byGrenade && test(each, seatTick));

const shot = (test: (gunner: Tank, kill: Kill, seatTick: SeatTick) => boolean) =>
  kill((each, seatTick) => each.gunner && test(each.gunner, each, seatTick));

const killsWithin = (count: number, seconds: number, counts: (kill: Kill, seatTick: SeatTick) => boolean): Test => {
  const counted = (seatTick: SeatTick) => seatTick.kills.filter((each) => !each.byGrenade && counts(each, seatTick));
  return (seatTick) => counted(seatTick).length > 0 && seatTick.within(seconds).flatMap(counted).length >= count;
};

const win =
  (test: (state: State, seat: number) => boolean): Test =>
  ({ won, state, seat }) =>
    won && test(state, seat);

function isInForest({ field }: State, tank: Tank): boolean {
  const { column, row } = cellsTouched(centreOf(tank), 1)[0]!;
  return terrainAt(field, column, row) === FOREST;
}

/** Whether the level gave the base a brick wall, and every piece of it stands. */
function isWallWhole({ setup: { level }, field, rules }: State): boolean {
  const wall = [...level.cells.keys()].filter(
    (index) => level.cells[index] === BRICK && isBaseOrWall(rules, cellAt(level, index)),
  );
  return wall.length > 0 && wall.every((index) => field.pieces[index] === ALL_PIECES);
}

function shieldsAnother(state: State, commander: Tank): boolean {
  const { shieldsWithin } = specOf(state, commander);
  return state.tanks.some((tank) => isEnemyKind(tank.kind) && isInCircle(commander, tank, shieldsWithin));
}

/** In the order in which a player is likely to meet them. Their names are stored, so they never change. */
const ACHIEVEMENTS = {
  doubleKill: killsWithin(2, 1, ({ gunner }) => gunner !== undefined),
  riposte: shot((_, __, { within }) => within(2).some(({ parried }) => parried)),
  quickDraw: shot((_, { victim }) => victim.action === 'aim' || victim.action === 'snipe'),
  longShot: shot((gunner, { victim }) => distance(gunner, victim) >= 10 * TANK),
  sharpshooter: win(({ seats }, seat) => {
    const { kills, shotsFired } = seats[seat]!;
    return kills >= FULL_BATTLE_KILLS && shotsFired <= 3 * kills;
  }),
  rescue: kill(({ tankId }, { within }) =>
    within(3).some(({ events }) => events.some((event) => event.type === 'wallAttacked' && event.tankId === tankId)),
  ),
  wholeWall: win((state, seat) => state.seats[seat]!.kills >= FULL_BATTLE_KILLS && isWallWhole(state)),
  ambush: shot((gunner, _, { state }) => isInForest(state, gunner)),
  grenade: ({ kills }) => kills.filter(({ byGrenade }) => byGrenade).length >= 4,
  freeze: killsWithin(3, MEMORY_SECONDS, (_, { frozen }) => frozen),
  steel: ({ events, seat }) =>
    events.some(
      (event) => event.type === 'bulletStopped' && event.seat === seat && event.by === 'steel' && event.broke,
    ),
  teamwork: kill(({ tankId }, { state, within }) =>
    within(state.rules.wingmanStun / TICKS_PER_SECOND).some(({ events }) =>
      events.some(
        (event) => event.type === 'tankHit' && event.tankId === tankId && state.setup.seats[event.by]?.wingman,
      ),
    ),
  ),
  barrels: killsWithin(3, 1, ({ attacker }) => attacker === 'barrel'),
  defuse: kill(({ victim }) => victim.action === 'fuse'),
  flank: shot((gunner, { victim }) => victim.kind === 'shield' && victim.facing === gunner.facing),
  mine: kill(({ attacker }) => attacker === 'mine'),
  drift: shot((gunner) => gunner.slide > 0),
  commander: kill(({ victim }, { state }) => victim.kind === 'commander' && shieldsAnother(state, victim)),
  factories: killsWithin(2, MEMORY_SECONDS, ({ kind }) => kind === 'factory'),
  escort: win((state) => lorryOf(state)?.hitsLeft === state.rules.tanks.lorry.hits),
  boss: win(({ outcome, seats }, seat) => outcome!.cause === 'boss' && seats[seat]!.deaths === 0),
  combination: win(
    ({ setup }, seat) => combinationsOf(catalogueOf(setup), setup.seats[seat]!.upgrades ?? []).length > 0,
  ),
  skirmish: win(
    ({ setup: { level, overrides } }) => level.ruleSet === 'skirmish' && (overrides.enemySpeed ?? 0) >= 150,
  ),
  payback: kill(({ seat: rival }, { state, seat }) => rival >= 0 && state.seats[seat]!.destroyedBy === rival),
} satisfies Record<string, Test>;

export type AchievementName = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_NAMES = Object.keys(ACHIEVEMENTS) as AchievementName[];

/** Follows a battle from where it stands. Call the result after every tick: it tells what these seats achieved in it. */
export function watchAchievements(state: State, seats: readonly number[]) {
  let tanks: Tank[] = [];
  let bullets: Bullet[] = [];
  let past: SeatTick[] = [];

  function remember() {
    tanks = state.tanks.map((tank) => ({ ...tank }));
    bullets = [...state.bullets];
  }

  function seatTickOf(seat: number, events: readonly GameEvent[]): SeatTick {
    const { tick, frozen } = state;
    const own = tankOf(state, seat);
    const kills = events.flatMap((event): Kill[] => {
      if (event.type !== 'tankDestroyed' || event.by !== seat || areAllies(state, seat, event.seat)) return [];
      const victim = tanks.find(({ id }) => id === event.tankId);
      const byGrenade = isEnemy(event) && event.points === 0;
      const gunner = event.attacker === own?.kind ? own : undefined;
      return victim ? [{ ...event, victim, gunner, byGrenade }] : [];
    });
    // The event names only one of the two bullets' owners.
    const lost = bullets.filter((bullet) => bullet.seat === seat && !state.bullets.includes(bullet));
    const parried = events.some(
      (event) =>
        event.type === 'bulletStopped' &&
        event.by === 'bullet' &&
        (event.seat === seat || lost.some((bullet) => isWithin(bullet, event, CANCEL_REACH))),
    );
    const won = hasWon(state, seat) && events.some(({ type }) => type === 'battleDecided');
    const within = (seconds: number) =>
      past.filter((seatTick) => seatTick.seat === seat && tick - seatTick.tick <= seconds * TICKS_PER_SECOND);
    return { state, seat, tick, frozen: frozen > 0, events, kills, parried, won, within };
  }

  remember();
  return (events: readonly GameEvent[]): AchievementName[] => {
    const seatTicks = events.length > 0 ? seats.map((seat) => seatTickOf(seat, events)) : [];
    remember();
    if (seatTicks.length === 0) return [];
    past = [...past.filter(({ tick }) => state.tick - tick <= MEMORY_SECONDS * TICKS_PER_SECOND), ...seatTicks];
    return ACHIEVEMENT_NAMES.filter((name) => seatTicks.some(ACHIEVEMENTS[name]));
  };
}
