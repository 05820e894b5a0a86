import type { GameEvent } from './events.ts';
import { TARGET_KINDS } from './kinds.ts';
import { READY_DASH } from './movement/dash-spec.ts';
import { withBaseAt } from './moving-base.ts';
import { goalIn } from './outcome.ts';
import { RULE_SETS, type Difficulty } from './rule-sets.ts';
import { fullLives, rulesFor } from './rules.ts';
import type { Level, SeatSetup, Setup } from './setup.ts';
import { spawnPlayers } from './spawning.ts';
import { ENEMY, type Seat, type Snapshot, type State, type Tank } from './state.ts';
import { ALL_PIECES, BASE, BRICK, cellsUnder } from './terrain.ts';
import { createSpotter } from './waves/spotter.ts';

/** A person with full lives and nothing carried over. */
export function freshSeat(level: Level, difficulty: Difficulty, changes: Partial<SeatSetup> = {}): SeatSetup {
  const { hull } = RULE_SETS[level.ruleSet];
  const lives = fullLives(level, difficulty);
  return { hull, lives, stars: 0, score: 0, wingman: false, name: '', colour: 0, ...changes };
}

export function createBattle(setup: Setup): State {
  const rules = rulesFor(setup);
  const { columns, rows } = setup.level;
  const cells = [...setup.level.cells];
  if (rules.base && rules.baseStance === 'walled')
    for (const { column, row } of cellsUnder(rules.base)) cells[row * columns + column] = BASE;

  const state: State = {
    setup,
    rules,
    tick: 0,
    random: setup.seed | 0,
    nextId: 1,
    field: { columns, rows, cells, pieces: cells.map((terrain) => (terrain === BRICK ? ALL_PIECES : 0)) },
    seats: setup.seats.map(createSeat),
    tanks: [],
    bullets: [],
    hazards: [],
    patches: [],
    zones: [],
    pickUp: null,
    crate: null,
    scrap: [],
    spotter: rules.spotterTicks > 0 ? createSpotter() : null,
    objective: null,
    movedBase: null,
    baseHitsLeft: Math.max(rules.baseHits - (setup.run?.baseDamage ?? 0), 1),
    baseGrace: 0,
    fortified: 0,
    unbuiltWall: [],
    wave: 0,
    enemiesArrived: 0,
    nextArrival: 0,
    nextGate: Math.floor(rules.gates.length / 2),
    vacancies: [],
    frozen: 0,
    unclaimedKills: 0,
    roadDriven: 0,
    lastAttacker: null,
    outcome: null,
  };
  // Players, and what the goal needs, are on the field from the first frame, so their arrival makes no event.
  const ignored: GameEvent[] = [];
  goalIn(state).begin?.(state, ignored);
  spawnPlayers(state, ignored);
  return state;
}

export function createSeat({ lives, stars, score, scrap = 0 }: SeatSetup): Seat {
  const tally = Object.fromEntries(TARGET_KINDS.map((kind) => [kind, 0])) as Seat['tally'];
  return {
    lives,
    stars,
    score,
    kills: 0,
    tally,
    grenadeKills: 0,
    pickUpsTaken: 0,
    scrap,
    combo: 0,
    comboUntil: 0,
    comboPoints: 0,
    cooldowns: {},
    damage: {},
    dash: { ...READY_DASH },
    deaths: 0,
    shotsFired: 0,
    respawn: 0,
    destroyedBy: ENEMY,
  };
}

export const copySeat = (seat: Seat): Seat => ({
  ...seat,
  tally: { ...seat.tally },
  cooldowns: { ...seat.cooldowns },
  damage: { ...seat.damage },
  dash: { ...seat.dash },
});

function copyTank(tank: Tank): Tank {
  const copy = { ...tank };
  if (tank.elite) copy.elite = { ...tank.elite, cooldowns: { ...tank.elite.cooldowns } };
  return copy;
}

/** A copy that shares nothing `step` changes. By hand, because prediction needs it many times faster than `structuredClone`. */
export function copyState(state: State): State {
  return {
    ...state,
    field: { ...state.field, cells: state.field.cells.slice(), pieces: state.field.pieces.slice() },
    seats: state.seats.map(copySeat),
    tanks: state.tanks.map(copyTank),
    bullets: state.bullets.map((bullet) => ({ ...bullet })),
    hazards: state.hazards.map((hazard) => ({ ...hazard })),
    scrap: state.scrap.map((piece) => ({ ...piece })),
    spotter: state.spotter && { ...state.spotter, watches: state.spotter.watches.map((watch) => ({ ...watch })) },
    objective: state.objective && { ...state.objective },
    unbuiltWall: state.unbuiltWall.slice(),
    vacancies: state.vacancies.slice(),
  };
}

/** Leaves the rules out, since they follow from the setup. */
export function snapshotOf(state: State): Snapshot {
  const { rules: _derived, ...snapshot } = copyState(state);
  return snapshot;
}

export function restoreBattle(snapshot: Snapshot): State {
  const rules = rulesFor(snapshot.setup);
  return copyState({ ...snapshot, rules: snapshot.movedBase ? withBaseAt(rules, snapshot.movedBase) : rules });
}
