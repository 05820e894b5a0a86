import { ENEMY_KINDS, TANKS } from '../../game/kinds.ts';
import { MOST_KILLS_BONUS } from '../../game/outcome.ts';
import type { State } from '../../game/state.ts';
import { ENEMY_NAMES } from '../../levels/enemy-names.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { Picture } from '../widgets/picture.tsx';

const EXTRAS = ['pickUps', 'mostKills', 'carried'] as const;

/** What a seat's score holds besides its kills, so that the tally adds up. */
function extraPoints({ seats, setup, outcome }: State, seat: number): Record<(typeof EXTRAS)[number], number> {
  const { score, tally } = seats[seat]!;
  const forKills = ENEMY_KINDS.reduce((sum, kind) => sum + tally[kind] * TANKS[kind].points, 0);
  const mostKills = outcome!.winners.includes(seat) ? MOST_KILLS_BONUS : 0;
  const carried = setup.seats[seat]!.score;
  return { pickUps: score - forKills - mostKills - carried, mostKills, carried };
}

/** Each seat's kills by kind, and its score. */
export function Tally({ app, state }: { app: App; state: State }) {
  const text = app.text.result;
  const { seats, setup, rules } = state;
  const extras = seats.map((_, seat) => extraPoints(state, seat));
  const alone = seats.length === 1;
  const seatName = (seat: number) =>
    setup.seats[seat]!.name || (setup.seats[seat]!.wingman ? text.wingman : app.text.player(seat + 1));
  const perSeat = (cell: (seat: number) => string | number) =>
    seats.map((_, seat) => <td colSpan={alone ? 2 : 1}>{cell(seat)}</td>);

  return (
    <table class="tally">
      {!alone && (
        <thead>
          <tr>
            <td />
            {seats.map((_, seat) => (
              <th scope="col">{seatName(seat)}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {ENEMY_KINDS.filter((kind) => rules.enemies.includes(kind)).map((kind, row) => (
          <tr style={{ '--order': row }}>
            <th scope="row">
              <Picture paint={(canvas) => paintTank(canvas, kind)} />
              {ENEMY_NAMES[app.language][kind]}
            </th>
            {seats.map(({ tally }) => (
              <td>×{tally[kind]}</td>
            ))}
            {alone && <td>{formatScore(seats[0]!.tally[kind] * TANKS[kind].points)}</td>}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.kills}</th>
          {perSeat((seat) => seats[seat]!.kills)}
        </tr>
        {EXTRAS.filter((extra) => extras.some((points) => points[extra] > 0)).map((extra) => (
          <tr class="extra">
            <th scope="row">{text.extras[extra]}</th>
            {perSeat((seat) => (extras[seat]![extra] > 0 ? `+${formatScore(extras[seat]![extra])}` : '–'))}
          </tr>
        ))}
        <tr class="total">
          <th scope="row">{app.text.score}</th>
          {perSeat((seat) => formatScore(seats[seat]!.score))}
        </tr>
      </tfoot>
    </table>
  );
}
