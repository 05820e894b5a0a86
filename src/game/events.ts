import type { Action } from './actions.ts';
import type { Direction, Point } from './geometry.ts';
import type { Attacker, CrateKind, PickUpKind, TankKind } from './kinds.ts';
import type { Hazard } from './state.ts';
import type { Terrain } from './terrain.ts';
import type { PartName } from './upgrades/builds.ts';
import type { TraitName } from './upgrades/data/traits.ts';
import type { Effect, GuardEffect } from './upgrades/schema.ts';

/** `guard` is the base or its wall, shrugging off a friend's bullet. */
export type Obstacle = 'brick' | 'steel' | 'tree' | 'barrel' | 'edge' | 'base' | 'guard' | 'bullet' | 'shield';

/** Something that happened in a tick, for the eyes and ears. Positions are centres; a seat may be `ENEMY`. */
export type GameEvent =
  | ({ type: 'tankAppearing'; tankId: number; seat: number } & Point)
  | ({ type: 'fired'; tankId: number; seat: number; direction: Direction } & Point)
  | ({ type: 'bulletStopped'; seat: number; direction: Direction; by: Obstacle; broke: boolean } & Point)
  | ({ type: 'tankHit'; tankId: number; seat: number; by: number; effect: 'damaged' | 'glanced' | 'stunned' } & Point)
  | ({
      type: 'tankDestroyed';
      tankId: number;
      seat: number;
      by: number;
      kind: TankKind;
      facing: Direction;
      points: number;
      attacker: Attacker;
      /** The id of the bullet, hazard or tank that did it. */
      sourceId: number;
      /** If it was an elite, and if an elite did it. */
      trait?: TraitName | undefined;
      byEliteId?: number | undefined;
      /** If it was on fire, and if it was chilled or frozen. */
      burning?: true | undefined;
      cold?: true | undefined;
    } & Point)
  | ({ type: 'dashed'; seat: number; direction: Direction } & Point)
  | ({ type: 'dashCrushed'; seat: number; direction: Direction } & Point)
  | ({ type: 'dashEnded'; seat: number; direction: Direction; radius: number } & Point)
  | ({ type: 'dashReady'; seat: number } & Point)
  | ({ type: 'actionBegun'; action: Action; tankId: number; kind: TankKind } & Point)
  | ({ type: 'hazardPlaced'; kind: Hazard['kind']; seat: number } & Point)
  | ({ type: 'blast'; attacker: Attacker; radius: number; seat: number } & Point)
  | ({ type: 'groundStruck'; terrain: Terrain } & Point)
  | ({ type: 'pickUpDropped'; kind: PickUpKind } & Point)
  | ({ type: 'pickUpTaken'; kind: PickUpKind; seat: number; points: number } & Point)
  | ({
      type: 'upgradeFired';
      name: PartName;
      effect: Effect | GuardEffect;
      seat: number;
      eliteId: number;
      reach: number;
      reached: Point[];
    } & Point)
  | ({ type: 'crateLanded'; kind: CrateKind } & Point)
  | ({ type: 'crateTaken'; kind: CrateKind; seat: number } & Point)
  | ({ type: 'scrapTaken'; seat: number; value: number } & Point)
  | { type: 'waveAnnounced'; wave: number; raiders: number }
  | ({ type: 'objectiveAdvanced'; step: 'begun' | 'done' } & Point)
  | { type: 'extraLife'; seat: number }
  | ({ type: 'wallAttacked'; tankId: number } & Point)
  | ({ type: 'baseHit'; tankId: number; hitsLeft: number } & Point)
  | { type: 'battleDecided'; result: 'won' | 'lost' };
