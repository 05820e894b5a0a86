// Plays team matches between equal bots, and checks that each field is fair, and that its bases can be both taken and held.
// SEEDS=4 runs a part.
import { createBattle } from '../../src/game/battle.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { loadTeamFields } from '../../src/levels/fields.ts';
import { arenaPlan } from '../../src/modes/arena/lineup.ts';
import { playOut } from '../bot/watch.ts';
import { between, median, report } from './support/report.ts';

/** For each field and size. A field's 120 matches leave a share uncertain by about 5 points. */
const SEEDS = Number(process.env.SEEDS ?? 40);
const SIZES = [2, 3, 4];

const percent = <T>(items: T[], test: (item: T) => boolean) => (100 * items.filter(test).length) / items.length;

const rows: Record<string, object> = {};
const targets = (await loadTeamFields()).flatMap((field) => {
  const played = SIZES.flatMap((size) => {
    const lineup = { people: [], botNames: Array<string>(2 * size).fill(''), skill: 'regular' as const };
    const matches = Array.from({ length: SEEDS }, (_, seed) => {
      const state = createBattle(arenaPlan(field, lineup, seed).setup);
      const { winners, cause, tick } = playOut(state, lineup.skill);
      const winner = winners.length === size ? state.rules.seats[winners[0]!]!.team : null;
      const kills = state.seats.reduce((sum, seat) => sum + seat.kills, 0);
      return { winner, kills, fell: cause === 'base', seconds: Math.round(tick / TICKS_PER_SECOND) };
    });
    rows[`${field.name}, ${size} v ${size}`] = {
      'a base fell, %': percent(matches, ({ fell }) => fell),
      'shared, %': percent(matches, ({ winner }) => winner === null),
      'median seconds': median(matches.map(({ seconds }) => seconds)),
      'median kills': median(matches.map(({ kills }) => kills)),
    };
    return matches;
  });
  const decided = played.filter(({ winner }) => winner !== null);
  return [
    between(
      `${field.name}: won by Red, %`,
      percent(decided, ({ winner }) => winner === 0),
      40,
      60,
    ),
    between(
      `${field.name}: a base fell, %`,
      percent(played, ({ fell }) => fell),
      50,
      100,
    ),
    between(`${field.name}: median seconds`, median(played.map(({ seconds }) => seconds)), 60, 180),
  ];
});
console.table(rows);
report(targets);
