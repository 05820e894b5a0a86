import { MOST_KILLS_BONUS } from '../../game/goals/goal.ts';
import { TARGET_KINDS, type TargetKind } from '../../game/kinds.ts';
import { PICK_UP_POINTS } from '../../game/pick-ups.ts';
import type { State } from '../../game/state.ts';
import { drawPickUp } from '../../render/art/pick-ups.ts';
import { paintCentred, paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { Picture } from '../widgets/picture.tsx';

const EXTRAS = ['pickUps', 'combos', 'mostKills', 'carried'] as const;

/** What a seat's score holds besides its kills. */
const extraPoints = ({ seats, setup, outcome }: State, seat: number): Record<(typeof EXTRAS)[number], number> => ({
  pickUps: seats[seat]!.pickUpsTaken * PICK_UP_POINTS,
  combos: seats[seat]!.comboPoints,
  mostKills: outcome!.winners.includes(seat) ? MOST_KILLS_BONUS : 0,
  carried: setup.seats[seat]!.score,
});

/** Each seat's kills by kind, and its score. The counts add up to the kills, and the points to the score. */
export function Tally({ app, state }: { app: App; state: State }) {
  const text = app.text.result;
  const { seats, setup, rules, unclaimedKills } = state;
  const extras = seats.map((_, seat) => extraPoints(state, seat));
  const alone = seats.length === 1;
  const seatName = (seat: number) =>
    setup.seats[seat]!.name || (setup.seats[seat]!.wingman ? text.wingman : app.text.player(seat + 1));
  const perSeat = (cell: (seat: number) => string | number) =>
    seats.map((_, seat) => <td colSpan={alone ? 2 : 1}>{cell(seat)}</td>);
  const killsOf = (seat: number) => seats[seat]!.kills + seats[seat]!.grenadeKills;

  const rowOf = (kind: TargetKind) => ({
    name: app.text.attackers[kind],
    paint: (canvas: HTMLCanvasElement) => paintTank(canvas, kind),
    counts: seats.map(({ tally }) => tally[kind]),
    points: rules.tanks[kind].points,
  });
  const grenades = {
    name: app.text.pickUps.grenade,
    paint: (canvas: HTMLCanvasElement) => paintCentred(canvas, 22, (ctx) => drawPickUp(ctx, 'grenade')),
    counts: seats.map(({ grenadeKills }) => grenadeKills),
    points: 0,
  };
  const rows = [...TARGET_KINDS.map(rowOf), grenades].filter(({ counts }) => counts.some((count) => count > 0));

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
        {rows.map(({ name, paint, counts, points }, row) => (
          <tr style={{ '--order': row }}>
            <th scope="row">
              <Picture paint={paint} />
              {name}
            </th>
            {counts.map((count) => (
              <td>×{count}</td>
            ))}
            {alone && <td>{formatScore(counts[0]! * points)}</td>}
          </tr>
        ))}
        {unclaimedKills > 0 && (
          <tr class="unclaimed" style={{ '--order': rows.length }}>
            <th scope="row">{text.unclaimed}</th>
            <td colSpan={seats.length}>×{unclaimedKills}</td>
            {alone && <td>0</td>}
          </tr>
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.kills}</th>
          {perSeat(killsOf)}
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
