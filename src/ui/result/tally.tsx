import { ENEMY_KINDS, TANKS } from '../../game/kinds.ts';
import { MOST_KILLS_BONUS } from '../../game/outcome.ts';
import type { State } from '../../game/state.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app.ts';
import { formatScore } from '../battle/hud.tsx';
import { ENEMY_NAMES } from '../names.ts';
import { Picture } from '../widgets/picture.tsx';
import { RESULT_TEXT } from './text.ts';

/** Each seat's kills by kind, and its score. */
export function Tally({ app, state }: { app: App; state: State }) {
  const text = RESULT_TEXT[app.language];
  const { seats, setup, rules, outcome } = state;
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
        {outcome!.winners.length > 0 && (
          <tr>
            <th scope="row">{text.mostKills}</th>
            {perSeat((seat) => (outcome!.winners.includes(seat) ? `+${formatScore(MOST_KILLS_BONUS)}` : '–'))}
          </tr>
        )}
        <tr class="total">
          <th scope="row">{app.text.score}</th>
          {perSeat((seat) => formatScore(seats[seat]!.score))}
        </tr>
      </tfoot>
    </table>
  );
}
