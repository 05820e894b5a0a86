import './roster.css';
import type { ComponentChildren } from 'preact';
import { TEAMS } from '../../../game/goals/arena.ts';
import type { SeatSetup } from '../../../game/setup.ts';
import { MAX_TEAM, MIN_TEAM } from '../../../modes/arena/lineup.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import { Choice } from '../../widgets/fields.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { TeamSign, teamStyle } from './pictures.tsx';

// Who will fight, as the Arena's screen and a room's lobby show it.

export const SWAP = 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4';

/** What goes in a `.slot`. */
export function Fighter({ seat: { hull, colour, name } }: { seat: SeatSetup }) {
  return (
    <>
      <Picture subject={`${hull} ${colour}`} paint={(canvas) => paintTank(canvas, hull, { colour })} />
      <bdi>{name}</bdi>
    </>
  );
}

interface TeamRosterProps {
  app: App;
  seats: readonly SeatSetup[];
  slot(seat: SeatSetup, number: number): ComponentChildren;
}

export function TeamRoster({ app, seats, slot }: TeamRosterProps) {
  const text = app.text.arena;
  return (
    <div class="team-roster">
      {TEAMS.map((team) => (
        <div role="group" aria-label={text.teams[team]} data-testid={`team-${team}`} style={teamStyle(team)}>
          <b>
            <TeamSign team={team} /> {text.teams[team]}
          </b>
          <div class="slots">{seats.map((seat, number) => seat.team === team && slot(seat, number))}</div>
        </div>
      ))}
      <span class="versus-badge" aria-hidden="true">
        {text.versus}
      </span>
    </div>
  );
}

interface TeamSizeProps {
  app: App;
  size: number;
  /** The most people on one side. */
  fewest: number;
  onChange(size: number): void;
}

export function TeamSizeChoice({ app, size, fewest, onChange }: TeamSizeProps) {
  const text = app.text.arena;
  const sizes = Array.from({ length: MAX_TEAM + 1 }, (_, each) => each).slice(Math.max(MIN_TEAM, fewest));
  return (
    <Choice
      label={text.teamSize}
      options={Object.fromEntries(sizes.map((each) => [`${each}`, text.aSide(each)]))}
      value={`${size}`}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}
