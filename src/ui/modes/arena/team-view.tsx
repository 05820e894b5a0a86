import './team-view.css';
import { useSignal } from '@preact/signals';
import { baseHitsOf, baseOf, TEAMS } from '../../../game/goals/arena.ts';
import { teamOf } from '../../../game/queries.ts';
import type { State } from '../../../game/state.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import type { App } from '../../app/app.ts';
import { useHudValue, useTicks, type HudProps } from '../../battle/hud-hooks.ts';
import type { GoalView, Verdict } from '../../battle/views.ts';
import { MatchHud } from './arena-hud.tsx';
import { BasePicture, TeamSign, teamStyle } from './pictures.tsx';
import { standings, winningTeam } from './standings.ts';

const ALARM_TICKS = 2.5 * TICKS_PER_SECOND;

/** The team of the people at this device, unless they are on both or only watch. */
function ownTeam(state: State, localSeats: readonly number[]): number | undefined {
  const [team, ...others] = new Set(localSeats.map((seat) => teamOf(state, seat)));
  return others.length === 0 ? team : undefined;
}

function Bases(props: HudProps) {
  const { app, match } = props;
  const text = app.text.arena;
  const { hits } = match.state.rules.tanks.teamBase;
  const own = ownTeam(match.state, match.localSeats);
  useHudValue(props, () => TEAMS.map((team) => baseHitsOf(match.state, team)).join());
  return (
    <div class="bases" data-testid="bases">
      {TEAMS.map((team) => {
        const left = baseHitsOf(match.state, team);
        return (
          <p class={team === own ? 'own' : ''} style={{ ...teamStyle(team), '--left-share': left / hits }}>
            <TeamSign team={team} />
            <span>{team === own ? text.yourBase : text.teams[team]}</span> <b>{left}</b>
          </p>
        );
      })}
    </div>
  );
}

/** A strip across the field while the base of someone at this device is being hit. */
function Alarm(props: HudProps) {
  const { app, match } = props;
  const text = app.text.arena;
  const alarm = useSignal<{ tick: number; words: string }>();
  useTicks(props, (events) => {
    const { state, localSeats } = match;
    const struck = localSeats
      .map((seat) => teamOf(state, seat))
      .find((team) => events.some((event) => event.type === 'tankHit' && event.tankId === baseOf(state, team)?.id));
    if (struck !== undefined) {
      const words = struck === ownTeam(state, localSeats) ? app.text.baseAttacked : text.attacked[struck]!;
      if (!alarm.value) app.announce(words);
      alarm.value = { tick: state.tick, words };
    } else if (alarm.value && (state.outcome || state.tick - alarm.value.tick > ALARM_TICKS)) alarm.value = undefined;
  });
  return alarm.value ? (
    <p class="alarm team-alarm" data-testid="alarm">
      {alarm.value.words}
    </p>
  ) : null;
}

function TeamHud(props: HudProps) {
  return (
    <>
      <MatchHud {...props} aim={props.app.text.arena.timeLeft} scores={<Bases {...props} />} />
      <Alarm {...props} />
    </>
  );
}

function TeamStandings({ app, state }: { app: App; state: State }) {
  const text = app.text.arena;
  const winner = winningTeam(state.setup, state.outcome!);
  const scoreOf = (seat: number) => state.seats[seat]!.score;
  const ranked = standings(state).sort((a, b) => scoreOf(b.seat) + b.kills - scoreOf(a.seat) - a.kills);
  return (
    <div class="tally team-standings" data-testid="team-standings">
      {(winner === 1 ? [1, 0] : TEAMS).map((team) => (
        <table style={teamStyle(team)}>
          <thead>
            <tr>
              <th scope="col">
                <div>
                  <BasePicture team={team} />
                  <p>
                    <b>{text.teams[team]}</b> <small>{text.baseLeft(baseHitsOf(state, team))}</small>
                  </p>
                </div>
              </th>
              <th scope="col">{text.baseHits}</th>
              <th scope="col">{app.text.result.kills}</th>
            </tr>
          </thead>
          <tbody>
            {ranked
              .filter(({ seat }) => teamOf(state, seat) === team)
              .map(({ seat, name, kills }) => (
                <tr>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td>{scoreOf(seat)}</td>
                  <td>{kills}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

function verdict(app: App, state: State, localSeats: readonly number[]): Verdict {
  const text = app.text.arena;
  const winner = winningTeam(state.setup, state.outcome!);
  const won = localSeats.length === 0 || localSeats.some((seat) => state.outcome!.winners.includes(seat));
  const isOurs = winner === ownTeam(state, localSeats);
  const title = winner === undefined ? text.draw : isOurs ? text.teamWin : text.teamWins[winner]!;
  return { won, title, again: text.rematch };
}

export const TEAM_VIEW: GoalView = { Hud: TeamHud, Standings: TeamStandings, verdict };
