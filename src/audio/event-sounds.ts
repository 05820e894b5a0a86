import type { Action } from '../game/actions.ts';
import type { GameEvent, Obstacle } from '../game/events.ts';
import { centreOf, isWithin } from '../game/geometry.ts';
import { isBossKind, isEnemyKind, isHull, type Attacker, type EnemyKind, type TankKind } from '../game/kinds.ts';
import { tankById } from '../game/queries.ts';
import type { SeatSetup } from '../game/setup.ts';
import type { Hazard, Outcome, State, Tank } from '../game/state.ts';
import { TERRAINS } from '../game/terrain.ts';
import { TANK } from '../game/units.ts';
import { catalogueOf, type Catalogue } from '../game/upgrades/catalogue.ts';
import { combinationsOf } from '../game/upgrades/combinations.ts';
import { isTrait } from '../game/upgrades/data/traits.ts';
import { isSound, type Sound } from './sounds/catalogue.ts';
import { UPGRADED_GUNS } from './sounds/weapons.ts';

type Sounds = readonly Sound[];
type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const IMPACTS: Record<Obstacle, Sound> = {
  brick: 'brick',
  tree: 'brick',
  barrel: 'steel',
  steel: 'steel',
  edge: 'thud',
  base: 'thud',
  guard: 'thud',
  bullet: 'cancel',
  shield: 'glance',
};

const ACTIONS: Record<Action, Sounds> = {
  drive: [],
  aim: ['windUp'],
  turn: ['shieldTurns'],
  snipe: ['snipe'],
  // Its shell makes the sound.
  lob: [],
  fuse: ['fuse'],
  // It begins before the first tick, so the director watches for it.
  enter: [],
  stalk: ['stalk'],
  patrol: ['patrol'],
  aimCharge: ['aimCharge'],
  charge: ['charge'],
  aimSlide: ['aimSlide'],
  slide: ['slide'],
  aimVolley: ['aimVolley'],
  volley: ['volley'],
  salvo: ['salvo'],
  bale: ['bale'],
  flood: ['flood'],
  quake: ['quake'],
  frost: ['frost'],
  barricade: ['barricade'],
  dive: ['dive'],
  burrow: ['burrow'],
  surface: ['surface'],
  summon: ['summon'],
  exposed: ['exposed'],
  rage: ['rage'],
  dying: ['dying'],
};

const HAZARDS: Record<Hazard['kind'], Sounds> = {
  mine: ['mineLaid'],
  shell: ['launch', 'whistle'],
  barrel: ['barrelLit'],
  // The tank that lights it makes the sound.
  fire: [],
};

const ARRIVALS: Record<EnemyKind, Sounds> = {
  basic: [],
  fast: [],
  power: [],
  armour: [],
  shield: ['shieldArrives'],
  sapper: ['sapperArrives'],
  mortar: ['mortarArrives'],
  sniper: ['sniperArrives'],
  miner: ['minerArrives'],
  hover: ['hover'],
  commander: ['commanderArrives'],
};

const BLASTS: Record<Exclude<Attacker, TankKind | 'fire'> | 'sapper' | 'mortar', Sounds> = {
  mine: ['mineBlast'],
  barrel: ['barrelBlast'],
  sapper: ['sapperBlast'],
  mortar: ['shellBlast'],
  spotter: ['shellBlast'],
};

const HITS: Partial<Record<TankKind, Sounds>> = {
  factory: ['factoryHit'],
  lorry: ['lorryHit'],
  teamBase: ['factoryHit'],
  turret: ['bossHit'],
};

const DEATHS: Partial<Record<TankKind, Sounds>> = {
  factory: ['factoryDestroyed'],
  teamBase: ['factoryDestroyed'],
  turret: ['turretDestroyed'],
  commander: ['linkBroken'],
};

/** The others sound as a plain win or loss. */
const ENDINGS: Partial<Record<Outcome['cause'], Sounds>> = {
  cleared: ['lastKill'],
  held: ['held'],
  demolished: ['demolished'],
  escorted: ['escorted'],
};

const soundOr = (fallback: Sound, name: string): Sound => (isSound(name) ? name : fallback);

const partsOf = (catalogue: Catalogue, { upgrades = [] }: SeatSetup): string[] => [
  ...upgrades,
  ...combinationsOf(catalogue, upgrades),
];

function gunOf(catalogue: Catalogue, seat: SeatSetup): Sound {
  const parts = partsOf(catalogue, seat);
  const part = Object.keys(UPGRADED_GUNS)
    .filter((name) => parts.includes(name))
    .at(-1);
  return soundOr(`hull.${seat.hull}`, `gun.${part}`);
}

const isOfBoss = (tank?: Tank) => tank && (isBossKind(tank.kind) || tank.parentId > 0);

const enemyGunOf = (tank?: Tank) => (isOfBoss(tank) ? 'enemy.turret' : soundOr('enemy.basic', `enemy.${tank?.kind}`));

/** A seat's gun, and its devices. */
export const weaponSoundsOf = (catalogue: Catalogue, seat: SeatSetup): Sounds => [
  gunOf(catalogue, seat),
  ...[seat.hull, ...partsOf(catalogue, seat)].map((part) => `device.${part}`).filter(isSound),
];

function blastSounds({ attacker, radius }: EventOf<'blast'>): Sounds {
  if (isHull(attacker)) return ['ownBlast'];
  if (!isBossKind(attacker)) return (BLASTS as Partial<Record<Attacker, Sounds>>)[attacker] ?? ['enemyDestroyed'];
  return [radius >= 3 * TANK ? 'bossDestroyed' : radius > TANK ? 'eruption' : 'shellBlast'];
}

function hitSounds({ tankId, effect }: EventOf<'tankHit'>, state: State): Sounds {
  const tank = tankById(state, tankId);
  if (effect === 'stunned') return ['stun'];
  if (isOfBoss(tank)) return [effect === 'glanced' ? 'bossGlance' : 'bossHit'];
  if (tank?.elite?.trait === 'domed') return ['elite.domed'];
  if (effect === 'damaged') return (tank && HITS[tank.kind]) ?? ['hit'];
  if (tank?.kind === 'shield') return ['shieldGlance'];
  const isLinked = tank && isEnemyKind(tank.kind) && state.tanks.some(({ kind }) => kind === 'commander');
  return [isLinked ? 'linkGlance' : 'glance'];
}

const isReflection = (event: EventOf<'bulletStopped'>, { tanks }: State) =>
  event.by === 'shield' &&
  tanks.some((tank) => tank.elite?.trait === 'mirroring' && isWithin(centreOf(tank), event, TANK));

/** What the people in `seats` hear of an event. */
export function soundsOf(event: GameEvent, state: State, seats: readonly number[]): Sounds {
  switch (event.type) {
    case 'fired':
      if (event.seat >= 0) return [gunOf(catalogueOf(state.setup), state.setup.seats[event.seat]!)];
      return [enemyGunOf(tankById(state, event.tankId))];
    case 'upgradeFired':
      if (event.effect === 'warn') return ['spikesRise'];
      if (event.seat < 0 && isTrait(event.name)) return [`elite.${event.name}`];
      return [soundOr('anyDevice', `device.${event.name}`)];
    case 'dashed':
      return ['dash'];
    case 'dashCrushed':
      return ['brick'];
    case 'dashEnded':
      return ['shockwave'];
    case 'dashReady':
      return seats.includes(event.seat) ? ['dashReady'] : [];
    case 'actionBegun':
      return ACTIONS[event.action];
    case 'hazardPlaced':
      // What an upgrade places is no threat, and must not sound like one.
      return event.seat >= 0 && event.kind !== 'barrel' ? [] : HAZARDS[event.kind];
    case 'groundStruck':
      return [soundOr('thud', `struck.${TERRAINS[event.terrain].name}`)];
    case 'blast':
      return blastSounds(event);
    case 'bulletStopped':
      if (isReflection(event, state)) return ['elite.mirroring'];
      return event.by === 'edge' && !seats.includes(event.seat) ? [] : [IMPACTS[event.by]];
    case 'tankHit':
      return hitSounds(event, state);
    case 'tankDestroyed':
      if (seats.includes(event.seat)) return ['playerDestroyed'];
      return [...(DEATHS[event.kind] ?? ['enemyDestroyed']), ...(seats.includes(event.by) ? ['combo' as const] : [])];
    case 'tankAppearing': {
      const { kind, elite } = tankById(state, event.tankId) ?? {};
      if (elite) return ['eliteArrives', `elite.${elite.trait}`];
      if (!kind || !isEnemyKind(kind)) return [];
      return state.rules.goal === 'demolish' ? ['factoryOpens', ...ARRIVALS[kind]] : ARRIVALS[kind];
    }
    case 'crateLanded':
    case 'pickUpDropped':
      return ['pickUpDropped'];
    case 'crateTaken':
    case 'pickUpTaken':
      return ['pickUpTaken'];
    case 'scrapTaken':
      return ['scrap'];
    case 'waveAnnounced':
      return [event.raiders > 0 ? 'raid' : 'wave'];
    case 'objectiveAdvanced':
      return [event.step === 'done' ? 'stepDone' : 'stepBegun'];
    case 'extraLife':
      return ['extraLife'];
    case 'wallAttacked':
      return ['alarm'];
    case 'baseHit':
      return [event.hitsLeft > 0 ? 'baseHit' : 'baseDestroyed'];
    case 'battleDecided': {
      // An Arena match is always won, though perhaps by somebody else.
      const beaten = !state.rules.hasBase && !state.outcome?.winners.some((seat) => seats.includes(seat));
      return (state.outcome && ENDINGS[state.outcome.cause]) ?? [beaten ? 'lost' : event.result];
    }
  }
}
