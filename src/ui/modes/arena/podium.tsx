import './podium.css';
import type { State } from '../../../game/state.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import { Picture } from '../../widgets/picture.tsx';
import { standings } from './standings.ts';
import { ARENA_TEXT } from './text.ts';

const STEPS = 3;

/** Who won, as the people in `localSeats` would say it. */
export function verdictOf(app: App, { outcome, setup }: State, localSeats: readonly number[]): string {
  const text = ARENA_TEXT[app.language];
  const [winner, ...others] = outcome!.winners;
  if (others.length > 0) return text.draw;
  return localSeats.length === 1 && localSeats[0] === winner ? text.youWin : text.wins(setup.seats[winner!]!.name);
}

export function Podium({ app, state }: { app: App; state: State }) {
  const ranked = standings(state);
  const kills = (count: number) => (
    <b role="img" aria-label={ARENA_TEXT[app.language].kills(count)}>
      {count}
    </b>
  );
  return (
    <div class="tally podium" data-testid="podium">
      <ol class="podium-steps">
        {ranked.slice(0, STEPS).map((entry) => (
          <li style={{ '--place': entry.place, '--colour': SEAT_COLOURS[entry.colour] }}>
            <Picture paint={(canvas) => paintTank(canvas, entry.hull, { colour: entry.colour })} />
            <bdi>{entry.name}</bdi>
            {kills(entry.kills)}
          </li>
        ))}
      </ol>
      <ol class="podium-rest" start={STEPS + 1}>
        {ranked.slice(STEPS).map((entry) => (
          <li>
            <bdi>
              {entry.place}. {entry.name}
            </bdi>
            {kills(entry.kills)}
          </li>
        ))}
      </ol>
    </div>
  );
}
