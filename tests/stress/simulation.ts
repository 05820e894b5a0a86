// Plays every stage and field under every rule set and difficulty, with random upgrades, and checks the invariants after each tick.
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SKILLS } from '../../src/bot/skill.ts';
import { createBattle } from '../../src/game/battle.ts';
import { ARENA_HULLS, BOSS_KINDS, ENEMY_KINDS } from '../../src/game/kinds.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { isOver } from '../../src/game/outcome.ts';
import { randomBelow } from '../../src/game/random.ts';
import { DIFFICULTY_NAMES, LEVEL_GOALS, RULE_SET_NAMES, RULE_SETS, type Difficulty } from '../../src/game/rule-sets.ts';
import { MAX_SEATS, type Level } from '../../src/game/setup.ts';
import { step } from '../../src/game/step.ts';
import { loadArenaFields, loadSkirmishField, loadTeamFields } from '../../src/levels/fields.ts';
import { generateMap } from '../../src/levels/generator/generate.ts';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { randomBuild } from '../game/builds.ts';
import { checkInvariants, randomInputs } from '../game/invariants.ts';
import { setupOf } from '../replay/battles.ts';

const TICKS = 2_000_000;
/** Bots get as far as a win, and restless players go where no bot would. */
const CREWS = ['random', 'bots', 'mixed'] as const;
/** How many upgrades a seat holds. */
const PICKS = [0, 0, 0, 3, 15, 60];
type Crew = (typeof CREWS)[number];

const stream = { random: Number(process.env.SEED ?? 1985) };
const pick = <T>(items: readonly T[]) => items[randomBelow(stream, items.length)]!;
const endings: Record<string, number> = {};

function seatsFor({ ruleSet }: Level) {
  return RULE_SETS[ruleSet].freeForAll
    ? Array.from({ length: 2 + randomBelow(stream, MAX_SEATS - 1) }, () => ({ hull: pick(ARENA_HULLS) }))
    : Array.from({ length: pick([1, 2]) }, () => ({
        stars: pick([0, 0, 1, 2, 3]),
        upgrades: randomBuild(stream, pick(PICKS)),
      }));
}

/** Returns how many ticks the battle lasted. */
function fight(level: Level, difficulty: Difficulty, crew: Crew, limit: number): number {
  const seed = randomBelow(stream, 2 ** 30);
  const state = createBattle(setupOf(level, seed, difficulty, seatsFor(level)));
  const restless = randomInputs(seed, state.seats.length);
  const bots = state.seats.map((_, seat) =>
    crew === 'bots' || (crew === 'mixed' && seat % 2 === 0) ? createBot(seat, pick(SKILLS), seed) : null,
  );
  while (state.tick < limit && !isOver(state)) {
    const inputs = restless().map((input, seat) => (bots[seat] ? botInput(bots[seat], state) : input));
    step(state, inputs);
    checkInvariants(state);
  }
  const ending = state.outcome?.cause ?? 'undecided';
  endings[ending] = (endings[ending] ?? 0) + 1;
  return state.tick;
}

const stages = await Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
const maps = [...stages, await loadSkirmishField(), ...(await loadArenaFields()), ...(await loadTeamFields())];
// Every goal and boss on generated maps too, where nobody has made room for them.
for (const aim of [...LEVEL_GOALS.map((goal) => ({ goal })), ...BOSS_KINDS.map((boss) => ({ boss }))]) {
  const map = generateMap({ seed: randomBelow(stream, 2 ** 30), scenery: randomBelow(stream, 5), barrels: 2 });
  const enemies = ENEMY_KINDS.flatMap((kind) => [
    { kind, count: 2 },
    { kind, count: 1, trait: TRAIT_NAMES[randomBelow(stream, TRAIT_NAMES.length)] },
  ]);
  maps.push({ ...map, ...aim, pace: 30, enemies });
}
const cases = maps
  .flatMap((map) => (map.base ? RULE_SET_NAMES : [map.ruleSet]).map((ruleSet) => ({ ...map, ruleSet })))
  .flatMap((level) => DIFFICULTY_NAMES.map((difficulty) => ({ level, difficulty })));
const share = Math.ceil(TICKS / cases.length);

let total = 0;
for (const { level, difficulty } of cases) {
  const crew = pick(CREWS);
  try {
    for (let left = share; left > 0;) left -= fight(level, difficulty, crew, left);
  } catch (cause) {
    throw new Error(`${level.name}, ${level.ruleSet} rules, ${difficulty}, ${crew}`, { cause });
  }
  total += share;
}
console.log(`${total} ticks on ${maps.length} maps in ${cases.length} combinations kept the invariants.`);
console.log('Battles by how they ended:', endings);
