// Plays three-way Arena matches between equal bots, one in each hull, and checks that on no field is a hull the one to pick.
// ROUNDS=4 and SKILLS=veteran run a part.
import type { Skill } from '../../src/bot/skill.ts';
import { ARENA_HULLS } from '../../src/game/kinds.ts';
import type { Level } from '../../src/game/setup.ts';
import { loadArenaFields } from '../../src/levels/fields.ts';
import { battleOn, playOut } from '../bot/watch.ts';
import { atMost, between, report } from './support/report.ts';

const MOST_ON_A_FIELD = 55;
const [LEAST_OVERALL, MOST_OVERALL] = [25, 42];
const SKILLS = (process.env.SKILLS?.split(',') ?? ['regular', 'veteran']) as Skill[];
/** Of every seating on every field. 120 matches leave a field's share uncertain by about 4 points. */
const ROUNDS = Number(process.env.ROUNDS ?? 20);

const rotations = ARENA_HULLS.map((_, first) => [...ARENA_HULLS.slice(first), ...ARENA_HULLS.slice(0, first)]);
const seatings = [...rotations, ...rotations.map((hulls) => hulls.toReversed())];
const matches = Array<typeof seatings>(ROUNDS).fill(seatings).flat();

/** The percentage of matches that each hull won, in the order of `ARENA_HULLS`. */
function sharesOn(field: Level, skill: Skill): number[] {
  const shares = ARENA_HULLS.map(() => 0);
  matches.forEach((hulls, seed) => {
    const seats = hulls.map((hull) => ({ hull }));
    const { winners } = playOut(battleOn(field, seed, seats), skill);
    for (const seat of winners) shares[ARENA_HULLS.indexOf(hulls[seat]!)]! += 100 / (winners.length * matches.length);
  });
  return shares;
}

const fields = await loadArenaFields();
const byHull = (shares: number[]) => Object.fromEntries(ARENA_HULLS.map((hull, at) => [hull, Math.round(shares[at]!)]));

report(
  SKILLS.flatMap((skill) => {
    const shares = fields.map((field) => sharesOn(field, skill));
    const overall = ARENA_HULLS.map((_, at) => shares.reduce((sum, each) => sum + each[at]!, 0) / fields.length);
    console.log(`Percent won of ${matches.length} matches a field, between ${skill} bots`);
    console.table(Object.fromEntries(fields.map(({ name }, at) => [name, byHull(shares[at]!)])));
    return [
      ...fields.map(({ name }, at) =>
        atMost(`${skill}: best hull, ${name}`, Math.max(...shares[at]!), MOST_ON_A_FIELD),
      ),
      ...ARENA_HULLS.map((hull, at) =>
        between(`${skill}: ${hull}, all fields`, overall[at]!, LEAST_OVERALL, MOST_OVERALL),
      ),
    ];
  }),
);
