import { writeFile } from 'node:fs/promises';
import { ARENA_HULLS } from '../../src/game/kinds.ts';
import type { Setup } from '../../src/game/setup.ts';
import { loadArenaFields, loadSkirmishField } from '../../src/levels/fields.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { encodeReplay, REPLAY_EXTENSION } from '../../src/replay/encoding.ts';
import { courseOf, recordBattle, setupOf } from './battles.ts';

const LONGEST = 4 * 60 * 60;

/** Small and crowded, with every terrain and enemy, so that restless players meet every rule. */
const PROVING_GROUND = `name: Proving Ground
enemies: 6 basic, 6 fast, 6 power, 6 armour, 6 fast, 6 armour
pace: 20

EE......EE......EE
EE......EE......EE
..##..%%%%%%..@@..
..##..%%%%%%..@@..
------......------
------......------
..TT..##..##..~~..
..TT..##..##..~~..
....##......##....
....##..@@..##....
~~..--..@@..--..##
~~..--......--..##
..................
.......TTTT.......
.......####.......
.......####.......
...11..#HH#..22...
...11..#HH#..22...`;

async function goldenSetups(): Promise<Record<string, Setup>> {
  const level = readLevelText(PROVING_GROUND);
  // With trees round its base, this one lasts until it is won.
  const sheltered = readLevelText(PROVING_GROUND.replaceAll('.#HH#.', 'T#HH#T'));
  const partners = [
    { lives: 40, score: 18_000 },
    { lives: 40, wingman: true },
  ];
  const arena = (await loadArenaFields())[0]!;
  const fighters = Array.from({ length: 6 }, (_, seat) => ({ hull: ARENA_HULLS[seat % 3]!, colour: seat }));
  return {
    // These two seeds were picked so that, between them, every kind of pick-up is taken.
    'classic-easy': setupOf(sheltered, 32, 'easy', partners),
    'classic-pick-ups': setupOf(sheltered, 69, 'easy', partners),
    'classic-normal': setupOf(level, 2, 'normal', [{ lives: 40 }, { lives: 40, stars: 2 }]),
    'classic-hard': setupOf(level, 26, 'hard', [{ lives: 40, stars: 3 }]),
    skirmish: setupOf(await loadSkirmishField(), 4, 'normal'),
    arena: setupOf(arena, 5, 'normal', fighters),
  };
}

const courses: Record<string, string> = {};
for (const [name, setup] of Object.entries(await goldenSetups())) {
  const replay = recordBattle(setup, LONGEST);
  await writeFile(new URL(`golden/${name}${REPLAY_EXTENSION}`, import.meta.url), await encodeReplay(replay));
  courses[name] = courseOf(replay);
  console.log(`${name}: ${replay.summary.outcome?.result ?? 'undecided'} after ${replay.summary.ticks} ticks`);
}
await writeFile(new URL('golden/courses.json', import.meta.url), `${JSON.stringify(courses, null, 2)}\n`);
