// Plays every stage and field under every rule set and difficulty, with random upgrades, and checks the invariants after each tick.
// ONLY=runs plays only the Expedition's battles, TICKS sets how long each half lasts, and SEED gives other battles.
import { botInput, createBot } from '../../src/bot/bot.ts';
import { SKILLS } from '../../src/bot/skill.ts';
import { createBattle } from '../../src/game/battle.ts';
import { ARENA_HULLS, BOSS_KINDS, ENEMY_KINDS, EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { isOver } from '../../src/game/outcome.ts';
import { randomBelow } from '../../src/game/random.ts';
import { DIFFICULTY_NAMES, LEVEL_GOALS, RULE_SET_NAMES, RULE_SETS } from '../../src/game/rule-sets.ts';
import { MAX_SEATS, type Level, type Setup } from '../../src/game/setup.ts';
import { step } from '../../src/game/step.ts';
import { loadArenaFields, loadSkirmishField, loadTeamFields } from '../../src/levels/fields.ts';
import { generateMap } from '../../src/levels/generator/generate.ts';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { randomBuild } from '../game/builds.ts';
import { checkInvariants, randomInputs } from '../game/invariants.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { setupOf } from '../replay/battles.ts';

const TICKS = Number(process.env.TICKS ?? 2_000_000);
const LONGEST_BATTLE = 8 * 60 * 60;
/** Bots get as far as a win, and restless players go where no bot would. */
const CREWS = ['random', 'bots', 'mixed'] as const;
/** How many upgrades a seat holds. */
const PICKS = [0, 0, 0, 3, 15, 60];
type Crew = (typeof CREWS)[number];

const stream = { random: Number(process.env.SEED ?? 1985) };
const pick = <T>(items: readonly T[]) => items[randomBelow(stream, items.length)]!;
const newSeed = () => randomBelow(stream, 2 ** 30);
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
function fight(setup: Setup, crew: Crew, limit: number): number {
  const { seed } = setup;
  const state = createBattle(setup);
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
for (const { level, difficulty } of process.env.ONLY === 'runs' ? [] : cases) {
  const crew = pick(CREWS);
  try {
    for (let left = share; left > 0;) left -= fight(setupOf(level, newSeed(), difficulty, seatsFor(level)), crew, left);
  } catch (cause) {
    throw new Error(`${level.name}, ${level.ruleSet} rules, ${difficulty}, ${crew}`, { cause });
  }
  total += share;
}
if (total > 0)
  console.log(`${total} ticks on ${maps.length} maps in ${cases.length} combinations kept the invariants.`);

// The same again in the Expedition's battles, endless ones too. Each is played to its end, and must have one.
let runTicks = 0;
while (runTicks < TICKS) {
  const seats = pick([[{}], [{}], [{}, {}], [{}, { wingman: true }]]).map((seat) => ({
    ...seat,
    hull: pick(EXPEDITION_HULLS),
    lives: pick([3, 3, 99]),
    upgrades: randomBuild(stream, pick([1, 3, 8, 15, 60])),
  }));
  const [seed, battle, crew] = [newSeed(), 1 + randomBelow(stream, pick([15, 15, 40])), pick(CREWS)];
  try {
    const ticks = fight(battleSetup(seed, battle, { seats, elite: pick([false, true]) }), crew, LONGEST_BATTLE);
    if (ticks === LONGEST_BATTLE) throw new Error('It never ended.');
    runTicks += ticks;
  } catch (cause) {
    throw new Error(`Battle ${battle} of seed ${seed}, ${crew}, ${JSON.stringify(seats)}`, { cause });
  }
}
console.log(`${runTicks} ticks of the Expedition's battles kept the invariants.`);
console.log('Battles by how they ended:', endings);
