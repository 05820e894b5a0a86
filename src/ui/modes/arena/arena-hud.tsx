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

interface FeedLine {
  tankId: number;
  tick: number;
  /** Worded as it happens, because a seat can change hands. */
  words: string;
  isYours: boolean;
}

function Feed(props: HudProps) {
  const { app, match } = props;
  const text = ARENA_TEXT[app.language];
  const [lines, setLines] = useState<FeedLine[]>([]);
  const you = match.localSeats.length === 1 ? match.localSeats[0] : undefined;
  const nameOf = (seat: number) => match.state.setup.seats[seat]?.name;

  function describe(killer: number, victim: number) {
    const [killerName, victimName = ''] = [nameOf(killer), nameOf(victim)];
    if (killerName === undefined || killer === victim) return text.blewUp(victimName);
    if (killer === you) return text.youDestroyed(victimName);
    return victim === you ? text.destroyedYou(killerName) : text.destroyed(killerName, victimName);
  }

  useTicks(props, (events) => {
    const { tick } = match.state;
    // A replay can also leap back to before a kill.
    const isStale = (line: FeedLine) => Math.abs(tick - line.tick) > FEED_TICKS;
    if (lines.some(isStale)) setLines((earlier) => earlier.filter((line) => !isStale(line)));
    for (const event of events) {
      if (event.type !== 'tankDestroyed') continue;
      const { tankId, by, seat } = event;
      const line = { tankId, tick, words: describe(by, seat), isYours: by === you || seat === you };
      setLines((earlier) => [line, ...earlier.filter((other) => other.tankId !== tankId)].slice(0, FEED_LINES));
      if (line.isYours) app.announce(line.words);
    }
  });

  return (
    <ul class="feed" data-testid="feed">
      {lines.map(({ tankId, words, isYours }) => (
        <li key={tankId} class={isYours ? 'own' : ''}>
          {words}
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
