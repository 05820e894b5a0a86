import type { Action } from './actions.ts';
import type { Direction, Point, Spot } from './geometry.ts';
import type { Attacker, CrateKind, PickUpKind, TankKind, TargetKind } from './kinds.ts';
import type { Rules } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Field, Terrain } from './terrain.ts';
import type { PartName } from './upgrades/builds.ts';
import type { TraitName } from './upgrades/data/traits.ts';

/** Stands for a seat's number wherever a tank or bullet is the enemy's. */
export const ENEMY = -1;
/** Stands for one wherever it is a team's, but nobody drives it. */
export const unmanned = (team: number) => -2 - team;

/** What is left of each device's wait, by its key. */
type Cooldowns = Record<string, number>;

/** What makes an ordinary enemy more. */
export interface Elite {
  trait: TraitName;
  cooldowns: Cooldowns;
}

/** Whose a shot or a blast is: a seat's, or else that of the elite with this id, if it is not 0. */
export interface Origin {
  seat: number;
  eliteId?: number | undefined;
}

/** What damage is credited to. `other` is such as a barrel. */
export type DamageCause = PartName | 'gun' | 'dash' | 'other';

/** What a wave's tank is after: the people, the base, or whoever comes near what it guards. */
export const ROLES = ['hunter', 'raider', 'guard'] as const;
export type Role = (typeof ROLES)[number];

/** Who set a tank alight and with what, and the tick of the fire's last hit. */
export interface Fire {
  seat: number;
  attacker: Attacker;
  cause: DamageCause;
  until: number;
}

/** Timers count ticks down to 0. */
export interface Tank extends Point {
  id: number;
  kind: TankKind;
  /** Who drives it: a seat's number, `ENEMY` or `unmanned`. */
  seat: number;
  facing: Direction;
  hitsLeft: number;
  frontGuard: boolean;
  carriesPickUp: boolean;
  /** While this runs, the tank only reserves its spot. */
  appearing: number;
  shield: number;
  stun: number;
  /** While this runs, a boss or factory takes no more from upgraded tanks. */
  flinch: number;
  /** While these run, it is at half speed, or in a rush. */
  chill: number;
  haste: number;
  /** Copies of the state share it, so it is replaced and never changed. */
  fire: Readonly<Fire> | null;

  /** Where its driver wants to go, and for how many ticks they have. */
  heading: Direction | null;
  headingTicks: number;
  /** What became of the last tick's driving. */
  moving: boolean;
  blocked: boolean;
  /** The way it last moved across its present facing: 1 or -1. */
  lean: number;
  /** Whether corner assist is carrying it to the next lane. */
  sidestepping: boolean;
  /** Distance still to slide on ice. */
  slide: number;

  reload: number;
  triggerHeld: boolean;
  /** While this runs, a tap of fire is waiting for the gun. */
  keptTap: number;

  /** What a computer's tank is doing, and for how much longer at most. */
  action: Action;
  timer: number;
  /** Where the action is aimed. Copies of the state share it, so it is replaced and never changed. */
  target: Readonly<Point> | null;
  /** The boss that it is a quarter of, or 0. */
  parentId: number;
  /** A boss's phase from 0, and how many actions it has begun in it. */
  phase: number;
  cycle: number;
  elite: Elite | null;
  role: Role | null;
}

/** A tank with a build, or what stands for it once it is gone. */
export type Owner = Pick<Tank, 'id' | 'seat' | 'kind' | 'elite'>;

/** Its position is its centre. */
export interface Bullet extends Point {
  id: number;
  tankId: number;
  seat: number;
  eliteId: number;
  cause: DamageCause;
  /** Of the tank that fired it, which may be gone. */
  kind: TankKind;
  direction: Direction;
  speed: number;
  /** Breaks steel and digs twice as deep. */
  heavy: boolean;
  /** Flies on through the brick that it breaks. */
  drills: boolean;
  /** How far it is from its gun's middle line, along which it meets terrain. */
  offset: number;
  turns: number;
  /** The tank that a device launched it at, or 0. */
  homing: number;
  /** The tanks that it has gone through. Copies of the state share the list, so it is replaced and never changed. */
  pierced: readonly number[];
  /** While this runs, the bullet has stopped and only keeps its gun's slot taken. */
  burst: number;
}

export const HAZARD_KINDS = ['mine', 'shell', 'barrel', 'fire'] as const;

/** An explosion, by its centre. */
export interface Blast extends Point {
  /** Of the hazard or tank that makes it. */
  id: number;
  seat: number;
  attacker: Attacker;
  radius: number;
  /** If not, it spares its own side. */
  harmsAll: boolean;
  /** What it deals to a tank that is not sturdy, if that is more than it deals to the others. */
  hits?: number;
  eliteId?: number;
  cause?: DamageCause;
}

/** A blast that is yet to come: a mine, a shell in the air or a burning barrel. Or a fire, which never goes off. */
export interface Hazard extends Blast {
  kind: (typeof HAZARD_KINDS)[number];
  /** Ticks since it was placed. At `lifetime` a mine is gone, and anything else goes off. */
  age: number;
  lifetime: number;
  /** Where a shell was fired from. */
  from: Readonly<Point> | null;
}

/** A square of ground, one tank wide, that a boss has marked. It is struck at the tick `due`, and changed `until` a later one. */
export interface Patch extends Point {
  id: number;
  attacker: TankKind;
  terrain: Terrain;
  marked: number;
  due: number;
  until: number;
  /** Once struck, what each of its four cells was, or null for one that it left alone. */
  covered: readonly (Terrain | null)[];
}

/** A seat's dash. Timers count ticks down to 0. */
export interface Dash {
  /** Distance still to go. */
  left: number;
  /** While this runs, nothing harms the tank. */
  safe: number;
  /** Until all its charges are back. */
  wait: number;
  held: boolean;
  /** While this runs, a tap is waiting for a charge. */
  keptTap: number;
  hasKilled: boolean;
}

/** A place, by its centre, where a player's part goes on acting: a trail of fire, a turret. */
export interface Zone extends Point {
  seat: number;
  name: PartName;
  placed: number;
  until: number;
}

export interface Seat {
  lives: number;
  stars: number;
  score: number;
  /** Tanks it has destroyed in this battle, and the enemies among them by kind. */
  kills: number;
  tally: Record<TargetKind, number>;
  /** Enemies that its grenades destroyed, which earn no points and are not among its kills. */
  grenadeKills: number;
  pickUpsTaken: number;
  /** All that it holds, with what it carried in. */
  scrap: number;
  /** What its last kill's points were multiplied by, the tick until which the next kill raises that, and the gain so far. */
  combo: number;
  comboUntil: number;
  comboPoints: number;
  cooldowns: Cooldowns;
  /** The hits that it has taken from its rivals. */
  damage: Partial<Record<DamageCause, number>>;
  dash: Dash;
  deaths: number;
  shotsFired: number;
  /** The ticks until its next tank, or null while it has one. */
  respawn: number | null;
  /** The seat, or `ENEMY`, that destroyed its last tank. */
  destroyedBy: number;
}

interface PickUp extends Point {
  kind: PickUpKind;
}

/** It is announced at once, and can be taken from the tick at which it is `due`. */
export interface Crate extends Point {
  kind: CrateKind;
  due: number;
}

/** By its centre. It is gone at the tick `until`. */
export interface Scrap extends Point {
  value: number;
  until: number;
}

/** The balloon, by its centre. For each seat it knows a corner that the tank has stayed near, and for how long. */
export interface Spotter extends Point {
  watches: (Point & { ticks: number })[];
}

/** A run's objective. Its position is the corner of the relay, crate, courier or captive that matters now. */
export interface Objective extends Point {
  facing: Direction;
  /** The corners that it uses, and the one that it is at or bound for. */
  sites: readonly Point[];
  site: number;
  /** Steps completed, and the ticks spent on this one: holding a ring, or giving chase. */
  done: number;
  ticks: number;
  /** While this runs, a courier is getting over a shot. */
  pause: number;
  /** The seat that carries the crate. */
  carrier: number | null;
}

export const CAUSES = [
  'cleared',
  'base',
  'lives',
  'kills',
  'time',
  'held',
  'demolished',
  'escorted',
  'lorry',
  'boss',
  'objective',
] as const;

export interface Outcome {
  /** An Arena match always ends as `won`, by its `winners`. */
  result: 'won' | 'lost';
  cause: (typeof CAUSES)[number];
  tick: number;
  /** The seats that won an Arena match, or the one that earned the bonus for most kills. */
  winners: number[];
}

/** A battle at one moment, as plain data that survives JSON. */
export interface Snapshot {
  readonly setup: Setup;
  tick: number;
  random: number;
  nextId: number;
  field: Field;
  seats: Seat[];
  tanks: Tank[];
  bullets: Bullet[];
  hazards: Hazard[];
  /** Copies of the state share them, so they are replaced and never changed. */
  patches: readonly Patch[];
  zones: readonly Zone[];
  pickUp: PickUp | null;
  /** Copies of the state share it, so it is replaced and never changed. */
  crate: Readonly<Crate> | null;
  scrap: Scrap[];
  spotter: Spotter | null;
  objective: Objective | null;

  /** Where a build has taken the base, which the rules then say too. */
  movedBase: Readonly<Spot> | null;
  baseHitsLeft: number;
  /** While this runs, the base cannot be hit again. */
  baseGrace: number;
  /** While this runs, the base's wall is steel. */
  fortified: number;
  /** Cells of the wall that wait to be built, because a tank stands on them. */
  unbuiltWall: number[];

  /** How many waves have been announced. */
  wave: number;
  enemiesArrived: number;
  nextArrival: number;
  nextGate: number;
  /** A timer for each destroyed enemy whose place may not be taken yet. */
  vacancies: number[];
  frozen: number;
  /** Enemies destroyed by their own side. */
  unclaimedKills: number;
  /** Cells of its road that the lorry has behind it. */
  roadDriven: number;

  /** What last hit the base, or destroyed a person's tank or their lorry: after a loss, what did it. */
  lastAttacker: Attacker | null;
  outcome: Outcome | null;
}

export interface State extends Snapshot {
  readonly rules: Rules;
}
