// Copies of a battle in the screen's coordinates, so that nothing that draws has to know of the turn. They are for show
// only: stepping one would not give the same battle.
import type { Action } from '../../game/actions.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Direction, Point, Spot } from '../../game/geometry.ts';
import { roadOf } from '../../game/goals/escort.ts';
import type { Rules } from '../../game/rules.ts';
import type { Level, Setup } from '../../game/setup.ts';
import type { Bullet, Hazard, State, Tank } from '../../game/state.ts';
import type { Field, Grid } from '../../game/terrain.ts';
import type { SceneOptions } from '../scene.ts';
import type { Remnant } from '../remains.ts';
import { quarterTurn, screenDirection, type QuarterTurn } from './quarter-turn.ts';

type IsDirection<Value> = [Value, Direction] extends [Direction, Value] ? true : false;
type HoldsPlace<Value> = IsDirection<NonNullable<Value>> extends true ? true : HasPlaceInside<Value>;
type HasPlaceInside<Value> = Value extends Point | Spot
  ? true
  : Value extends readonly (infer Item)[]
    ? HoldsPlace<Item>
    : Value extends object
      ? { [Key in keyof Value]-?: HoldsPlace<Value[Key]> }[keyof Value]
      : false;

/** The properties that hold a point, a spot or a direction, however deep. */
type PlaceKeys<Thing> = {
  [Key in keyof Thing]-?: Key extends keyof Point ? Key : true extends HoldsPlace<Thing[Key]> ? Key : never;
}[keyof Thing];

/** A copy with its places replaced. When the state gains a place, the compiler asks here how it turns. */
const turned = <Thing>(thing: Thing, places: Record<PlaceKeys<Thing>, unknown> & Partial<Thing>): Thing => ({
  ...thing,
  ...places,
});

const turnedLevels = new WeakMap<Level, Level>();
const uprightLevels = new WeakMap<Level, Level>();

export function turnLevel(level: Level): Level {
  let shown = turnedLevels.get(level);
  if (shown) return shown;
  const { spot, cells } = quarterTurn(level);
  shown = turned<Level>(level, {
    columns: level.rows,
    rows: level.columns,
    cells: cells(level.cells),
    base: level.base && spot(level.base),
    starts: level.starts.map((start) => start && spot(start)),
    gates: level.gates.map(spot),
    lorry: level.lorry && spot(level.lorry),
    depot: level.depot && spot(level.depot),
  });
  turnedLevels.set(level, shown);
  uprightLevels.set(shown, level);
  return shown;
}

/** The level as the rules know it. What they work out from a map, such as a route, may not be the same on a turned one. */
export const uprightLevel = (shown: Level) => uprightLevels.get(shown) ?? shown;

export function shownRoad(shown: Level): readonly Point[] {
  const level = uprightLevel(shown);
  return level === shown ? roadOf(level) : roadOf(level).map(quarterTurn(level).corner);
}

/** Each quarter of a brick moves on to the next, clockwise. */
const turnPieces = (pieces: number) =>
  ((pieces & 1) << 1) | ((pieces & 2) << 2) | ((pieces & 8) >> 1) | ((pieces & 4) >> 2);

const turnField = ({ columns, rows, cells, pieces }: Field, turn: QuarterTurn): Field => ({
  columns: rows,
  rows: columns,
  cells: turn.cells(cells),
  pieces: turn.cells(pieces).map(turnPieces),
});

/** These aim at a point. Any other action's target is a corner to drive to. */
const AIMED_AT_CENTRE: readonly Action[] = ['lob', 'snipe'];

const turnTank = (tank: Tank, { centre, corner }: QuarterTurn) =>
  turned<Tank>(tank, {
    ...corner(tank),
    facing: screenDirection(tank.facing),
    heading: tank.heading === null ? null : screenDirection(tank.heading),
    target: tank.target && (AIMED_AT_CENTRE.includes(tank.action) ? centre : corner)(tank.target),
  });

export function turnState(state: State): State {
  const { setup, rules, pickUp, crate, spotter, objective } = state;
  const turn = quarterTurn(state.field);
  const { centre, corner, spot } = turn;
  return turned<State>(state, {
    setup: turned<Setup>(setup, { level: turnLevel(setup.level) }),
    rules: turned<Rules>(rules, {
      base: rules.base && spot(rules.base),
      starts: rules.starts.map(corner),
      gates: rules.gates.map(corner),
    }),
    movedBase: state.movedBase && spot(state.movedBase),
    field: turnField(state.field, turn),
    tanks: state.tanks.map((tank) => turnTank(tank, turn)),
    bullets: state.bullets.map((bullet) =>
      turned<Bullet>(bullet, { ...centre(bullet), direction: screenDirection(bullet.direction) }),
    ),
    hazards: state.hazards.map((hazard) =>
      turned<Hazard>(hazard, { ...centre(hazard), from: hazard.from && centre(hazard.from) }),
    ),
    patches: state.patches.map((patch) => turned(patch, corner(patch))),
    zones: state.zones.map((zone) => turned(zone, centre(zone))),
    pickUp: pickUp && turned(pickUp, corner(pickUp)),
    crate: crate && turned(crate, corner(crate)),
    scrap: state.scrap.map((piece) => turned(piece, centre(piece))),
    spotter:
      spotter &&
      turned(spotter, { ...centre(spotter), watches: spotter.watches.map((watch) => turned(watch, corner(watch))) }),
    objective:
      objective &&
      turned(objective, {
        ...corner(objective),
        facing: screenDirection(objective.facing),
        sites: objective.sites.map(corner),
      }),
  });
}

type KeysOfEach<Event> = Event extends unknown ? keyof Event : never;
type ValueInEach<Event, Key> = Event extends unknown ? Event[Key & keyof Event] : never;
/** Every property of every kind of event. */
type AnyEvent = { [Key in KeysOfEach<GameEvent>]?: ValueInEach<GameEvent, Key> };

/** `field` is the upright one. */
export function turnEvents(events: readonly GameEvent[], field: Field): GameEvent[] {
  const { centre } = quarterTurn(field);
  const turnWay = (way?: Direction) => (way === undefined ? way : screenDirection(way));
  return events.map((event) => {
    if (!('x' in event)) return event;
    const { direction, facing, reached }: AnyEvent = event;
    return turned<AnyEvent>(event, {
      ...centre(event),
      direction: turnWay(direction),
      facing: turnWay(facing),
      reached: reached?.map(centre),
    }) as GameEvent;
  });
}

export function turnGhost({ name, seats, poseAt }: NonNullable<SceneOptions['ghost']>, field: Field) {
  const { corner } = quarterTurn(field);
  function turnedPoseAt(seat: number, tick: number) {
    const pose = poseAt(seat, tick);
    return pose && { ...corner(pose), facing: screenDirection(pose.facing) };
  }
  return { name, seats, poseAt: turnedPoseAt };
}

export const turnRemains = (remains: Remnant[], field: Omit<Grid, 'cells'>): Remnant[] =>
  remains.map(({ wreck, ...at }) => ({
    ...quarterTurn(field).centre(at),
    wreck: wreck && { ...wreck, facing: screenDirection(wreck.facing) },
  }));

/** Three more quarters make a whole turn. */
export function uprightRemains(shown: Remnant[], field: Omit<Grid, 'cells'>): Remnant[] {
  const onItsSide = { columns: field.rows, rows: field.columns };
  return [onItsSide, field, onItsSide].reduce(turnRemains, shown);
}
