import type { Action } from '../../game/actions.ts';
import { bossOf } from '../../game/bosses/bosses.ts';
import { MINE_ARMING_TICKS } from '../../game/combat/hazards.ts';
import type { GameEvent } from '../../game/events.ts';
import { isEscorted } from '../../game/goals/escort.ts';
import { isBossKind, isEnemyKind, isHull, type Attacker, type EnemyKind, type TankKind } from '../../game/kinds.ts';
import { goalIn, progressOf } from '../../game/outcome.ts';
import {
  enemiesOnField,
  isActive,
  isOwnHazard,
  tankById,
  type Hazard,
  type Outcome,
  type State,
  type Tank,
} from '../../game/state.ts';
import { TANK, TICKS_PER_SECOND } from '../../game/units.ts';
import type { Danger } from './arrangement.ts';
import type { LaterSound } from './sounds.ts';

/** Wherever a table has none, the first download's sound for the event is played. */
type Cues = readonly LaterSound[];

const ACTIONS: Record<Action, Cues> = {
  drive: [],
  aim: ['windUp'],
  turn: ['shieldTurns'],
  snipe: ['snipe'],
  // Its shell makes the sound.
  lob: [],
  fuse: ['fuse'],
  // It begins before the first tick, so `battle-audio.ts` watches for it.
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
  dive: ['dive'],
  burrow: ['burrow'],
  surface: ['surface'],
  summon: ['summon'],
  exposed: ['exposed'],
  rage: ['rage'],
  dying: ['dying'],
};

const HAZARDS: Record<Hazard['kind'], Cues> = {
  mine: ['mineLaid'],
  shell: ['launch', 'whistle'],
  barrel: ['barrelLit'],
};

const ARRIVALS: Record<EnemyKind, Cues> = {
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

const BLASTS: Record<Exclude<Attacker, TankKind> | 'sapper' | 'mortar', Cues> = {
  mine: ['mineBlast'],
  barrel: ['barrelBlast'],
  sapper: ['sapperBlast'],
  mortar: ['shellBlast'],
};

const HITS: Partial<Record<TankKind, Cues>> = {
  factory: ['factoryHit'],
  lorry: ['lorryHit'],
  teamBase: ['factoryHit'],
  turret: ['bossHit'],
};

const DEATHS: Partial<Record<TankKind, Cues>> = {
  factory: ['factoryDestroyed'],
  teamBase: ['factoryDestroyed'],
  turret: ['turretDestroyed'],
  commander: ['linkBroken'],
};

const ENDINGS: Record<Outcome['cause'], Cues> = {
  cleared: ['lastKill'],
  held: ['held'],
  demolished: ['demolished'],
  escorted: ['escorted'],
  boss: [],
  base: [],
  lives: [],
  lorry: [],
  kills: [],
  time: [],
};

/** The blast, shots or pick-up of those with none make their own sound. */
const DEVICES: Record<Extract<GameEvent, { type: 'upgradeFired' }>['effect'], Cues> = {
  zap: ['zap'],
  intercept: ['zap'],
  freeze: ['freeze'],
  shell: ['rocket'],
  ram: ['ram'],
  absorb: ['absorb'],
  mend: ['repair'],
  fortify: ['repair'],
  heal: ['repair'],
  mine: [],
  blast: [],
  guard: [],
  scatter: [],
  pull: [],
  supply: [],
};

const COUNTDOWN_TICKS = 10 * TICKS_PER_SECOND;

function blastCues({ attacker, radius }: Extract<GameEvent, { type: 'blast' }>): Cues {
  if (isHull(attacker)) return ['ownBlast'];
  if (!isBossKind(attacker)) return (BLASTS as Partial<Record<Attacker, Cues>>)[attacker] ?? [];
  return [radius >= 3 * TANK ? 'bossDestroyed' : radius > TANK ? 'eruption' : 'shellBlast'];
}

function hitCues({ tankId, effect }: Extract<GameEvent, { type: 'tankHit' }>, state: State): Cues {
  const tank = tankById(state, tankId);
  if (effect === 'stunned') return ['stun'];
  if (!tank) return [];
  if (isBossKind(tank.kind) || tank.parentId) return [effect === 'glanced' ? 'bossGlance' : 'bossHit'];
  if (effect === 'damaged') return HITS[tank.kind] ?? [];
  if (tank.kind === 'shield') return ['shieldGlance'];
  return isEnemyKind(tank.kind) && state.tanks.some(({ kind }) => kind === 'commander') ? ['linkGlance'] : [];
}

export function cuesOf(event: GameEvent, state: State): Cues {
  switch (event.type) {
    case 'actionBegun':
      return ACTIONS[event.action];
    case 'hazardPlaced':
      // What an upgrade places is no threat, and must not sound like one.
      return event.seat >= 0 && event.kind !== 'barrel' ? [] : HAZARDS[event.kind];
    case 'upgradeFired':
      return DEVICES[event.effect];
    case 'blast':
      return blastCues(event);
    case 'tankHit':
      return hitCues(event, state);
    case 'tankDestroyed':
      return DEATHS[event.kind] ?? [];
    case 'fired':
      return tankById(state, event.tankId)?.kind === 'sniper' ? ['sniperShot'] : [];
    case 'tankAppearing': {
      const kind = tankById(state, event.tankId)?.kind;
      if (!kind || !isEnemyKind(kind)) return [];
      return state.rules.goal === 'demolish' ? ['factoryOpens', ...ARRIVALS[kind]] : ARRIVALS[kind];
    }
    case 'wallAttacked':
      return ['alarm'];
    case 'battleDecided':
      return state.outcome ? ENDINGS[state.outcome.cause] : [];
    default:
      return [];
  }
}

/** What a tank keeps sounding, and every how many ticks. */
function pulseOf(state: State, tank: Tank): [LaterSound, number] | undefined {
  if (tank.kind === 'sapper' && tank.action !== 'fuse') return ['sapperBeep', 40];
  if (tank.kind === 'hover' && tank.moving) return ['hover', 110];
  if (tank.kind === 'commander') return ['link', 130];
  if (tank.kind === 'lorry') return isEscorted(state, tank) ? ['lorryDrives', 72] : ['lorryWaits', 240];
  return undefined;
}

/** The sounds of this tick that no event tells of. */
export function ambientCues(state: State): Cues {
  if (state.outcome) return [];
  const cues: LaterSound[] = [];
  for (const tank of state.tanks) {
    const pulse = pulseOf(state, tank);
    if (pulse && state.tick % pulse[1] === 0 && isActive(state, tank)) cues.push(pulse[0]);
  }
  const untilCrate = (state.crate?.due ?? 0) - state.tick;
  if ([1, 2, 3].includes(untilCrate / TICKS_PER_SECOND)) cues.push('countdown');
  if (state.hazards.some((mine) => mine.kind === 'mine' && mine.age === MINE_ARMING_TICKS && !isOwnHazard(mine)))
    cues.push('mineArmed');
  if (goalIn(state).fixedLength) {
    const { left } = progressOf(state);
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0) cues.push('countdown');
  }
  return cues;
}

/** A crowd, a last life and the closing stretch each add a layer of music. A hit on the base brings in all. */
export function dangerOf(state: State, localSeats: readonly number[]): Danger {
  if (state.baseGrace > 0) return 2;
  const boss = bossOf(state);
  if (boss) return boss.phase > 0 ? 2 : 1;
  const { left, total } = progressOf(state);
  const { freeForAll, endlessLives } = state.rules;
  const reasons = [
    freeForAll || enemiesOnField(state) >= 4,
    !endlessLives && localSeats.some((seat) => state.seats[seat]!.lives === 1),
    left < total / 3,
  ];
  return Math.min(reasons.filter(Boolean).length, 2) as Danger;
}
