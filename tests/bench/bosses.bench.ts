// How hard and how long each boss is on Normal, and whether it can be beaten from a parked tank.
import { botInput, createBot } from '../../src/bot/bot.ts';
import type { Skill } from '../../src/bot/skill.ts';
import { createBattle } from '../../src/game/battle.ts';
import { cornerOf, DIRECTIONS, type Direction, type Point } from '../../src/game/geometry.ts';
import { FIRE } from '../../src/game/input.ts';
import { hasRoom } from '../../src/game/movement/space.ts';
import { tankOf } from '../../src/game/queries.ts';
import type { Level } from '../../src/game/setup.ts';
import type { State } from '../../src/game/state.ts';
import { step } from '../../src/game/step.ts';
import { reachableSpots } from '../../src/game/terrain.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { loadStage, STAGE_COUNT, STAGES_PER_CHAPTER } from '../../src/levels/stages.ts';
import { freshStageSetup } from '../../src/modes/campaign.ts';
import { between, median, report } from './support/report.ts';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);
const GIVE_UP_AT = 10 * 60 * TICKS_PER_SECOND;

function fight(level: Level, stage: number, seed: number, inputOf: (state: State) => number): State {
  const state = createBattle(freshStageSetup(level, stage, 'normal', seed, 'none'));
  while (!state.outcome && state.tick < GIVE_UP_AT) step(state, [inputOf(state)]);
  return state;
}

const isWon = (state: State) => state.outcome?.result === 'won';
const percentWon = (states: State[]) => (100 * states.filter(isWon).length) / states.length;

function botFights(level: Level, stage: number, skill: Skill): State[] {
  return SEEDS.map((seed) => {
    const bot = createBot(0, skill, seed);
    return fight(level, stage, seed, (state) => botInput(bot, state));
  });
}

/** The tank is put on its spot whenever that is free, so it loses no life on the way there. */
function parkedFight(level: Level, stage: number, seed: number, place: Point & { facing: Direction }): State {
  return fight(level, stage, seed, (state) => {
    const tank = tankOf(state, 0);
    if (tank && hasRoom(state, place.x, place.y, tank)) Object.assign(tank, place);
    return FIRE;
  });
}

/** Tries every other spot facing each way, and then each that won once over all the seeds. */
function bestParkingWins(level: Level, stage: number): number {
  const spots = reachableSpots(level, level.starts[0]!).filter(({ column, row }) => column % 2 === 0 && row % 2 === 0);
  const places = spots.flatMap((spot) => DIRECTIONS.map((facing) => ({ ...cornerOf(spot), facing })));
  const promising = places.filter((place, seed) => isWon(parkedFight(level, stage, seed, place)));
  const rates = promising.map((place) => percentWon(SEEDS.map((seed) => parkedFight(level, stage, seed, place))));
  return Math.max(0, ...rates);
}

const targets = [];
for (let stage = STAGES_PER_CHAPTER; stage <= STAGE_COUNT; stage += STAGES_PER_CHAPTER) {
  const level = await loadStage(stage);
  const regular = botFights(level, stage, 'regular');
  const seconds = median(regular.filter(isWon).map(({ tick }) => tick)) / TICKS_PER_SECOND;
  targets.push(
    between(`${level.boss}: Regular's wins, %`, percentWon(regular), 50, 90),
    between(`${level.boss}: median win, s`, seconds, 60, 180),
    between(`${level.boss}: wins from the best parking spot, %`, bestParkingWins(level, stage), 0, 4.9),
  );
}
report(targets);
