import './podium.css';
import type { State } from '../../../game/state.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import type { Verdict } from '../../battle/views.ts';
import { Picture } from '../../widgets/picture.tsx';
import { countOnSteps, standings } from './standings.ts';

export function arenaVerdict(app: App, { outcome, setup }: State, localSeats: readonly number[]): Verdict {
  const text = app.text.arena;
  const { winners } = outcome!;
  const isOurs = localSeats.some((seat) => winners.includes(seat));
  const winner = isOurs && localSeats.length === 1 ? text.youWin : text.wins(setup.seats[winners[0]!]!.name);
  return {
    won: isOurs || localSeats.length === 0,
    title: winners.length > 1 ? text.draw : winner,
    again: text.rematch,
  };
}

export function Podium({ app, state }: { app: App; state: State }) {
  const ranked = standings(state);
  const onSteps = countOnSteps(ranked);
  const kills = (count: number) => (
    <b role="img" aria-label={app.text.arena.kills(count)}>
      {count}
    </b>
  );
  return (
    <div class="tally podium" data-testid="podium">
      <ol class="podium-steps">
        {ranked.slice(0, onSteps).map((entry) => (
          <li style={{ '--place': entry.place, '--colour': SEAT_COLOURS[entry.colour] }}>
            <Picture paint={(canvas) => paintTank(canvas, entry.hull, { colour: entry.colour })} />
            <bdi>{entry.name}</bdi>
            {kills(entry.kills)}
          </li>
        ))}
      </ol>
      <ol class="podium-rest" start={onSteps + 1}>
        {ranked.slice(onSteps).map((entry) => (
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
