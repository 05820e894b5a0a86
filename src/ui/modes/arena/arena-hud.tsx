import './arena-hud.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameEvent } from '../../../game/events.ts';
import { isPlayer } from '../../../game/queries.ts';
import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { SEAT_COLOURS } from '../../../render/palette.ts';
import { headingOf } from '../../battle/heading.ts';
import { useHudValue, useTicks, type HudProps } from '../../battle/hud-hooks.ts';
import { formatTicks } from '../../text/format.ts';
import { CratePicture, TeamSign } from './pictures.tsx';
import { standings } from './standings.ts';

const FEED_LINES = 3;
const FEED_TICKS = 8 * TICKS_PER_SECOND;

/** The HUD for every tank against every other. */
export function ArenaHud(props: HudProps) {
  const aim = props.app.text.arena.firstTo(ARENA_MATCH.kills);
  return <MatchHud {...props} aim={aim} scores={<Board {...props} />} />;
}

/** What any match shows. `aim` labels the clock. */
export function MatchHud({ aim, scores, ...props }: HudProps & { aim: string; scores: ComponentChildren }) {
  const { app, match } = props;
  const { kind, name } = headingOf(app, match.state.setup);
  return (
    <>
      <header class="hud-main arena-hud">
        <h1 class="readout">
          <span class="label">{kind}</span> <b>{name}</b>
        </h1>
        <CrateClock {...props} />
        <MatchClock {...props} aim={aim} />
        {scores}
      </header>
      <Feed {...props} />
      {match.localSeats.length === 1 && <DestroyedBy {...props} seat={match.localSeats[0]!} />}
    </>
  );
}

function CrateClock(props: HudProps) {
  const { app, match } = props;
  const secondsLeft = ({ crate, tick } = match.state) => Math.ceil(((crate?.due ?? 0) - tick) / TICKS_PER_SECOND);
  const seconds = useHudValue(props, () => Math.max(secondsLeft(), 0));
  const kind = useHudValue(props, () => (!match.state.outcome && match.state.crate?.kind) ?? false);
  if (!kind) return <p class="crate-clock" />;
  const { lands } = app.text.crates[kind];
  return (
    <p class="crate-clock" data-testid="crate" role="img" aria-label={lands(seconds)}>
      <CratePicture kind={kind} />
      <b class={seconds > 0 ? '' : 'landed'}>{seconds || '!'}</b>
    </p>
  );
}

function MatchClock(props: HudProps & { aim: string }) {
  const text = props.app.text.arena;
  const played = () => props.match.state.outcome?.tick ?? props.match.state.tick;
  const overtime = useHudValue(props, () => played() >= ARENA_MATCH.ticks);
  const end = ARENA_MATCH.ticks + (overtime ? ARENA_MATCH.overtime : 0);
  const seconds = useHudValue(props, () => Math.ceil((end - played()) / TICKS_PER_SECOND));
  return (
    <p class="readout score">
      <span class="label">{overtime ? text.overtime : props.aim}</span> <b>{formatTicks(seconds * TICKS_PER_SECOND)}</b>
    </p>
  );
}

function Board(props: HudProps) {
  const { app, match } = props;
  useHudValue(props, () => match.state.seats.reduce((sum, seat) => sum + seat.kills, 0));
  return (
    <ol class="board" data-testid="board" aria-label={app.text.arena.board}>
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
  /** The same for an event that a replay shows again. */
  key: string;
  /** Who did it, in a team match. */
  team: number | undefined;
  tick: number;
  /** Worded as it happens, because a seat can change hands. */
  words: string;
  isYours: boolean;
}

function Feed(props: HudProps) {
  const { app, match } = props;
  const text = app.text.arena;
  const [lines, setLines] = useState<FeedLine[]>([]);
  const you = match.localSeats.length === 1 ? match.localSeats[0] : undefined;
  const nameOf = (seat: number) => match.state.setup.seats[seat]?.name;

  function describe(killer: number, victim: number) {
    const [killerName, victimName = ''] = [nameOf(killer), nameOf(victim)];
    if (killerName === undefined || killer === victim) return text.blewUp(victimName);
    if (killer === you) return text.youDestroyed(victimName);
    return victim === you ? text.destroyedYou(killerName) : text.destroyed({ killer: killerName, victim: victimName });
  }

  function lineFor(event: GameEvent): FeedLine | null {
    const { tick, setup } = match.state;
    const lineBy = (seat: number) => ({ tick, team: setup.seats[seat]?.team, isYours: seat === you });
    if (event.type === 'crateTaken') {
      const { took, youTook } = app.text.crates[event.kind];
      const words = event.seat === you ? youTook : took(nameOf(event.seat) ?? '');
      return { ...lineBy(event.seat), key: `crate ${tick}`, words };
    }
    if (event.type !== 'tankDestroyed' || !isPlayer(event)) return null;
    const { tankId, by, seat } = event;
    return { ...lineBy(by), key: `tank ${tankId}`, words: describe(by, seat), isYours: by === you || seat === you };
  }

  useTicks(props, (events) => {
    const { tick } = match.state;
    // A replay can also leap back to before a kill.
    const isStale = (line: FeedLine) => Math.abs(tick - line.tick) > FEED_TICKS;
    if (lines.some(isStale)) setLines((earlier) => earlier.filter((line) => !isStale(line)));
    for (const event of events) {
      const line = lineFor(event);
      if (!line) continue;
      setLines((earlier) => [line, ...earlier.filter(({ key }) => key !== line.key)].slice(0, FEED_LINES));
      if (line.isYours) app.announce(line.words);
    }
  });

  return (
    <ul class="feed" data-testid="feed">
      {lines.map(({ key, team, words, isYours }) => (
        <li key={key} class={isYours ? 'own' : ''}>
          {team !== undefined && <TeamSign team={team} />} {words}
        </li>
      ))}
    </ul>
  );
}

function DestroyedBy(props: HudProps & { seat: number }) {
  const { app, match, seat } = props;
  const text = app.text.arena;
  const seconds = useHudValue(props, () =>
    match.state.outcome ? 0 : Math.ceil((match.state.seats[seat]!.respawn ?? 0) / TICKS_PER_SECOND),
  );
  const killer = match.state.setup.seats[match.state.seats[seat]!.destroyedBy];
  if (seconds === 0 || !killer) return null;
  return (
    <p class="destroyed-by readout" style={{ '--colour': SEAT_COLOURS[killer.colour] }}>
      <span class="label">{text.destroyedBy}</span> <b>{killer.name}</b> <small>{text.backIn(seconds)}</small>
    </p>
  );
}
