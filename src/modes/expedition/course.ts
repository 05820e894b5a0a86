import { clamp } from '../../game/geometry.ts';
import type { BossKind, EnemyKind } from '../../game/kinds.ts';
import { MAX_ENEMIES_AT_ONCE } from '../../game/setup.ts';
import { dealThemes } from '../../levels/generator/generate.ts';
import { pick, shuffled } from '../../game/random.ts';
import { MAX_ENEMIES, RANGES } from '../../levels/limits.ts';
import { streamFor, type Briefing } from '../runs/briefing.ts';
import { HARDSHIPS, type Rank } from './ranks.ts';

export const EXPEDITION_BATTLES = 15;
const BOSS_EVERY = 5;
const BATTLES_PER_SCENERY = 3;

const BOSSES: readonly (readonly BossKind[])[] = [['harvester', 'gunboat'], ['burrower', 'icebreaker'], ['king']];

/** Each joins with the battle given here. */
const TROOPS: readonly (readonly [EnemyKind, number])[] = [
  ['basic', 1],
  ['basic', 1],
  ['fast', 1],
  ['basic', 1],
  ['power', 3],
  ['armour', 4],
  ['fast', 6],
  ['power', 8],
  ['armour', 9],
  ['armour', 12],
];
const SPECIALISTS: readonly (readonly [EnemyKind, number])[] = [
  ['sapper', 2],
  ['shield', 3],
  ['hover', 4],
  ['miner', 6],
  ['mortar', 7],
  ['sniper', 9],
  ['commander', 11],
];

/** No extra life: with so many carriers, a run would gather more than it could lose. */
const DROPS = ['star', 'star', 'grenade', 'helmet', 'clock', 'shovel'] as const;

const SCENERIES = Array.from({ length: EXPEDITION_BATTLES }, (_, index) => Math.floor(index / BATTLES_PER_SCENERY));

/** Battles count from 1. Past the fifteenth the route begins again, on new maps and ever harder. */
export function expeditionBriefing(seed: number, rank: Rank, battle: number): Briefing {
  const lap = Math.floor((battle - 1) / EXPEDITION_BATTLES);
  const place = (battle - 1) % EXPEDITION_BATTLES;
  const beyond = Math.max(battle - EXPEDITION_BATTLES, 0);
  const pastFirstBoss = Math.max(battle - BOSS_EVERY, 0);
  // Builds outgrow the steady climb near the end, which would leave the last three battles easier than the twelfth.
  const finale = clamp(battle - (EXPEDITION_BATTLES - 3), 0, 3);
  const has = (hardship: keyof typeof HARDSHIPS) => rank >= HARDSHIPS[hardship];
  const stream = streamFor(seed, 'course', lap, place);
  const goal = goalAt(seed, lap, place);
  const isBoss = battle % BOSS_EVERY === 0;
  const joined = (kinds: typeof TROOPS) =>
    kinds.filter(([, from]) => from <= battle + (has('crowds') ? 2 : 0)).map(([kind]) => kind);
  const crowd = isBoss
    ? (2 * battle) / BOSS_EVERY - 1
    : 3 + Math.floor((3 * battle) / 4) - (goal === 'demolish' ? 2 : 0);
  const atOnce = Math.min(crowd + (has('crowds') ? 2 : 0), MAX_ENEMIES_AT_ONCE);

  return {
    scenery: SCENERIES[place]!,
    theme: dealThemes(streamFor(seed, 'course', lap).random, SCENERIES)[place]!,
    barrels: isBoss ? 0 : pick(stream, battle === 1 ? [2] : [0, 1, 2]),
    goal,
    count: Math.min(isBoss ? 5 * battle - 19 : 8 + 2 * battle + Math.floor((battle * battle) / 6), MAX_ENEMIES),
    troops: joined(TROOPS),
    // Two kinds give a battle a character. All seven would make every battle the same.
    specialists: isBoss ? [] : shuffled(stream, joined(SPECIALISTS)).slice(0, 2),
    pace: Math.min(10 + 2 * battle, RANGES.pace[1]),
    overrides: {
      atOnce,
      enemySpeed: Math.min(100 + (has('speed') ? 30 : 0) + 7 * pastFirstBoss, RANGES['enemy-speed'][1]),
      bulletSpeed: Math.min(100 + 6 * pastFirstBoss + 12 * finale, RANGES['bullet-speed'][1]),
    },
    figures: {
      comboTicks: 180,
      drops: DROPS,
      // Upgraded guns destroy tanks faster than any pace brings them.
      fewestOnField: Math.max(atOnce - 1, 1),
      baseHits: has('weakBase') ? 2 : 4,
      fireOddsByPace: [Math.max(40 - 2 * battle - 3 * pastFirstBoss - (has('speed') ? 10 : 0), 6)],
      bossHits: Math.min(16 * Math.max(battle, BOSS_EVERY) - 10 + (has('elites') ? 50 : 0), 500),
      extraEnemyHits: Math.min(
        Math.max(Math.floor((battle - 3) / 2), 0) +
          (isBoss ? 0 : Math.min(pastFirstBoss, 3)) +
          2 * finale +
          Math.ceil(beyond / 3) +
          (has('elites') ? 1 : 0),
        99,
      ),
    },
  };
}

/** Of each five battles, the last is a boss's, and the third or fourth has another goal than to clear the field. */
function goalAt(seed: number, lap: number, place: number): Briefing['goal'] {
  const act = Math.floor(place / BOSS_EVERY);
  const stream = streamFor(seed, 'course', lap, EXPEDITION_BATTLES + act);
  const boss = pick(stream, BOSSES[act]!);
  const other = (act + streamFor(seed, 'course', lap).random) % 2 === 0 ? 'hold' : 'demolish';
  const otherPlace = pick(stream, [2, 3]);
  if (place % BOSS_EVERY === BOSS_EVERY - 1) return boss;
  return place % BOSS_EVERY === otherPlace ? other : undefined;
}
