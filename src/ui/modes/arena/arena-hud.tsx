import './arena-hud.css';
import { useState } from 'preact/hooks';
import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { headingOf } from '../../battle/heading.ts';
import { useFigure, useTicks, type HudProps } from '../../battle/hud-hooks.ts';
import { formatTicks } from '../../text/format.ts';
import { standings } from './standings.ts';
import { ARENA_TEXT } from './text.ts';

const FEED_LINES = 3;
const FEED_TICKS = 8 * TICKS_PER_SECOND;

/** The HUD for every tank against every other. */
export function ArenaHud(props: HudProps) {
  const { app, match } = props;
  const { kind, name } = headingOf(app, match.state.setup);
  return (
    <>
      <header class="hud-main arena-hud">
        <h1 class="figure">
          <span class="label">{kind}</span> <b>{name}</b>
        </h1>
        <MatchClock {...props} />
        <Board {...props} />
      </header>
      <Feed {...props} />
      {match.localSeats.length === 1 && <DestroyedBy {...props} seat={match.localSeats[0]!} />}
    </>
  );
}

function MatchClock(props: HudProps) {
  const text = ARENA_TEXT[props.app.language];
  const played = () => props.match.state.outcome?.tick ?? props.match.state.tick;
  const overtime = useFigure(props, () => played() >= ARENA_MATCH.ticks);
  const end = ARENA_MATCH.ticks + (overtime ? ARENA_MATCH.overtime : 0);
  const seconds = useFigure(props, () => Math.ceil((end - played()) / TICKS_PER_SECOND));
  return (
    <p class="figure score">
      <span class="label">{overtime ? text.overtime : text.firstTo(ARENA_MATCH.kills)}</span>{' '}
      <b>{formatTicks(seconds * TICKS_PER_SECOND)}</b>
    </p>
  );
}

function Board(props: HudProps) {
  const { app, match } = props;
  useFigure(props, () => match.state.seats.reduce((sum, seat) => sum + seat.kills, 0));
  return (
    <ol class="board" data-testid="board" aria-label={ARENA_TEXT[app.language].board}>
      {standings(match.state).map(({ seat, name, colour, kills }) => (
        <li
          key={seat}
          class={match.localSeats.includes(seat) ? 'own' : ''}
          style={{ '--colour': SEAT_COLOURS[colour] }}
        >
          <bdi>{name}</bdi> <b>{kills}</b>
        </li>
      ))}
    </ol>
  );
}

interface Kill {
  tankId: number;
  tick: number;
  killer: number;
  victim: number;
}

function Feed(props: HudProps) {
  const { app, match } = props;
  const text = ARENA_TEXT[app.language];
  const [kills, setKills] = useState<Kill[]>([]);
  const you = match.localSeats.length === 1 ? match.localSeats[0] : undefined;
  const nameOf = (seat: number) => match.state.setup.seats[seat]!.name;

  function describe({ killer, victim }: Kill) {
    if (killer === you) return text.youDestroyed(nameOf(victim));
    return victim === you ? text.destroyedYou(nameOf(killer)) : text.destroyed(nameOf(killer), nameOf(victim));
  }
  const isYours = ({ killer, victim }: Kill) => killer === you || victim === you;

  useTicks(props, (events) => {
    const { tick } = match.state;
    // A replay can also leap back to before a kill.
    const isStale = (kill: Kill) => Math.abs(tick - kill.tick) > FEED_TICKS;
    if (kills.some(isStale)) setKills((earlier) => earlier.filter((kill) => !isStale(kill)));
    for (const event of events) {
      if (event.type !== 'tankDestroyed') continue;
      const kill = { tankId: event.tankId, tick, killer: event.by, victim: event.seat };
      setKills((earlier) => [kill, ...earlier.filter(({ tankId }) => tankId !== kill.tankId)].slice(0, FEED_LINES));
      if (isYours(kill)) app.announce(describe(kill));
    }
  });

  return (
    <ul class="feed" data-testid="feed">
      {kills.map((kill) => (
        <li key={kill.tankId} class={isYours(kill) ? 'own' : ''}>
          {describe(kill)}
        </li>
      ))}
    </ul>
  );
}

function DestroyedBy(props: HudProps & { seat: number }) {
  const { app, match, seat } = props;
  const text = ARENA_TEXT[app.language];
  const seconds = useFigure(props, () =>
    match.state.outcome ? 0 : Math.ceil((match.state.seats[seat]!.respawn ?? 0) / TICKS_PER_SECOND),
  );
  const killer = match.state.setup.seats[match.state.seats[seat]!.destroyedBy];
  if (seconds === 0 || !killer) return null;
  return (
    <p class="destroyed-by figure" style={{ '--colour': SEAT_COLOURS[killer.colour] }}>
      <span class="label">{text.destroyedBy}</span> <b>{killer.name}</b> <small>{text.backIn(seconds)}</small>
    </p>
  );
}
