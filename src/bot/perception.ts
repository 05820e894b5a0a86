import { isAiming } from '../game/actions.ts';
import { bodyOf, isImmune } from '../game/combat/protection.ts';
import { ahead, distance, DX, DY, opposite, type Direction } from '../game/geometry.ts';
import { isBossKind } from '../game/kinds.ts';
import { areAllies, isActive, isEnemy, isPlayer, isWingman, specOf, tankById } from '../game/queries.ts';
import type { Bullet, State, Tank } from '../game/state.ts';
import { fitsTank, FOREST, terrainAt } from '../game/terrain.ts';
import { CELL, TANK } from '../game/units.ts';
import type { Bot, Sighting } from './bot-state.ts';

/** A tank that has vanished into forest is taken to drive on for a moment, and is then given up. */
const GUESS_TICKS = 30;
const FORGET_TICKS = 150;

/** Brings the bot's picture of the battle up to date, as far as its reaction time allows. */
export function observe(bot: Bot, state: State): void {
  const { recentIds, sightings } = bot;
  const slot = state.tick % recentIds.length;
  bot.noticedBelow = recentIds[slot]!;
  recentIds[slot] = state.nextId;

  // Tanks keep their order, so the sightings are matched to them in one pass.
  let count = 0;
  for (const tank of state.tanks) {
    if (tank.id >= bot.noticedBelow || areAllies(state, bot.seat, tank.seat)) continue;
    while (count < sightings.length && sightings[count]!.tank.id < tank.id) sightings.splice(count, 1);
    const { x, y, facing } = tank;
    const sighting = (sightings[count++] ??= {
      tank,
      x,
      y,
      facing,
      speed: 0,
      outdated: 0,
      unseen: FORGET_TICKS,
      locating: 0,
      signalled: 0,
    });
    sighting.tank = tank;
    follow(bot, state, sighting);
  }
  if (sightings.length > count) sightings.length = count;
}

function follow(bot: Bot, state: State, sighting: Sighting): void {
  const { tank } = sighting;
  const isAttacking =
    isAiming(tank) || tank.target !== null || (sighting.signalled > 0 && hasShotInFlight(state, tank));
  sighting.signalled = isAttacking ? sighting.signalled + 1 : 0;
  if (sighting.locating > 0) sighting.locating -= 1;
  if (isHidden(state, tank)) return guess(bot, state, sighting);
  const speed = tank.moving && isActive(state, tank) ? specOf(state, tank).speed : 0;
  const isSurprise = tank.facing !== sighting.facing || sighting.unseen > 0 || sighting.outdated > 0;
  if (isSurprise && ++sighting.outdated < bot.profile.reaction) return driveOn(state, sighting);
  pinpoint(sighting, speed);
}

/** A hidden tank gives away only the place that it fires from. */
function guess(bot: Bot, state: State, sighting: Sighting): void {
  const { tank } = sighting;
  if (tank.reload === specOf(state, tank).reload) {
    if (!isLocated(sighting) || distance(sighting, tank) > CELL) sighting.locating = bot.profile.reaction;
    pinpoint(sighting, 0);
  }
  if (++sighting.unseen > GUESS_TICKS) sighting.speed = 0;
  sighting.outdated = 0;
  driveOn(state, sighting);
}

function pinpoint(sighting: Sighting, speed: number): void {
  sighting.x = sighting.tank.x;
  sighting.y = sighting.tank.y;
  sighting.facing = sighting.tank.facing;
  sighting.speed = speed;
  sighting.outdated = sighting.unseen = 0;
}

function driveOn({ field }: State, sighting: Sighting): void {
  const x = sighting.x + DX[sighting.facing] * sighting.speed;
  const y = sighting.y + DY[sighting.facing] * sighting.speed;
  if (!fitsTank(field, x, y)) return;
  sighting.x = x;
  sighting.y = y;
}

/** A rival wholly under forest is hidden. Enemies are not: they never mean to hide. */
function isHidden({ field }: State, tank: Tank): boolean {
  if (!isPlayer(tank)) return false;
  for (let row = Math.floor(tank.y / CELL); row * CELL < tank.y + TANK; row++) {
    for (let column = Math.floor(tank.x / CELL); column * CELL < tank.x + TANK; column++) {
      if (terrainAt(field, column, row) !== FOREST) return false;
    }
  }
  return true;
}

export const isLocated = (sighting: Sighting) => sighting.unseen < FORGET_TICKS && sighting.locating === 0;

/** Ids are scrambled, or a duel's steady rhythm would have it overlook every shot or none. */
export const isOverlooked = (bot: Bot, { id }: { id: number }) =>
  (Math.imul(id * (id + bot.seat), 0x9e3779b1) >>> 16) % bot.profile.overlooks === 0;

const wasSignalled = ({ sightings, profile }: Bot, { tankId }: Bullet) =>
  sightings.some(({ tank, signalled }) => tank.id === tankId && signalled >= profile.reaction);

/** Whether this is a hostile bullet in flight that the bot has seen. */
export function isNoticed(bot: Bot, state: State, bullet: Bullet): boolean {
  return (
    bullet.burst === 0 &&
    (bullet.id < bot.noticedBelow || wasSignalled(bot, bullet)) &&
    !isOverlooked(bot, bullet) &&
    !areAllies(state, bot.seat, bullet.seat)
  );
}

export function hasShotInFlight(state: State, tank: Tank): boolean {
  for (const bullet of state.bullets) if (bullet.tankId === tank.id && bullet.burst === 0) return true;
  return false;
}

/** Whether it is a boss's far quarter, so that a shot that flies this way meets a near one first. */
export function isBehindBoss(state: State, { parentId, x, y }: Tank, direction: Direction): boolean {
  const boss = parentId !== 0 && tankById(state, parentId);
  return boss ? ahead(direction, x - boss.x, y - boss.y) > 0 : false;
}

/** Whether a shot that flies this way would do anything to the tank. A wingman leaves one that it has stunned. */
export function isWorthShooting(bot: Bot, state: State, tank: Tank, direction: Direction | null): boolean {
  if (isBossKind(tank.kind) || isImmune(state, bodyOf(state, tank), direction)) return false;
  if (direction !== null && isBehindBoss(state, tank, direction)) return false;
  if (tank.kind === 'factory' && tank.shield > 0) return false;
  if (tank.elite?.trait === 'mirroring' && direction === opposite(tank.facing)) return false;
  return !(isEnemy(tank) && tank.stun > bot.profile.planEvery && isWingman(state, bot.seat));
}

/** An Arena's team mates are not partners: shots pass through them. */
export function partnerOf(state: State, me: Tank): Tank | undefined {
  if (state.seats.length < 2 || state.rules.freeForAll) return undefined;
  for (const tank of state.tanks)
    if (tank !== me && isPlayer(tank) && areAllies(state, me.seat, tank.seat)) return tank;
  return undefined;
}
