import { restoreBattle } from '../game/battle.ts';
import { checksum } from '../game/checksum.ts';
import type { GameEvent } from '../game/events.ts';
import { centreOf, clamp } from '../game/geometry.ts';
import { NO_INPUT, type Input } from '../game/input.ts';
import { isPlayer, tankById } from '../game/queries.ts';
import type { State } from '../game/state.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import type { Match } from '../play/match.ts';
import { record, type Recording } from '../replay/recording.ts';
import { MOST_PREDICTED_TICKS, predict, stepTimed, type TimedEvent } from './prediction.ts';
import { createEchoFilter, freshEvents, type PlayedEvent } from './event-dedup.ts';
import { restartTiming, tickToAimAt, type Timing } from './timing.ts';
import type { ClientMessage, Sync } from '../protocol/messages.ts';

/** A held input is sent again this often, because the server stops a silent player's tank. */
const REPEAT_TICKS = 12;
/** A clock that is off by more than this is set at once. Any less is made up by running a little faster or slower. */
const SNAP_TICKS = 10;
const SPEED_PER_TICK_OFF = 0.02;
/** What happened longer ago than this, while the page was hidden, is not played. */
const STALE_TICKS = 3 * TICKS_PER_SECOND;

interface SentInput {
  tick: number;
  input: Input;
}

export const isWorthSending = (input: Input, tick: number, last: SentInput | undefined) =>
  input !== last?.input || (input !== NO_INPUT && tick - last.tick >= REPEAT_TICKS);

/** A battle on the server, shown as it will likely stand when this player's next input gets there. */
export interface OnlineMatch extends Match {
  readonly battle: number;
  readonly mode: Sync['mode'];
  readonly seat: number | null;
  state: State;
  /** The battle as far as the server has told it. */
  confirmed: State;
  recording: Recording | null;
  /** How many snapshots it has started from. */
  syncs: number;
  /** Called after each tick that the server confirms. */
  onConfirmed?(events: readonly GameEvent[]): void;
  /** How fast to call `tick`: 1 is real time. */
  speed(): number;
  confirm(inputs: ArrayLike<Input>): void;
  verify(expected: number): void;
  restart(sync: Sync): void;
}

export function createOnlineMatch(first: Sync, timing: Timing, send: (message: ClientMessage) => void): OnlineMatch {
  const { battle, mode, seat } = first;
  /** The tick that the next input is for. */
  let clock = 0;
  /** Own inputs as they were sent, from the one that the confirmed state has reached. */
  let sent: SentInput[] = [];
  let lastConfirmed: Input[] = [];
  let unplayed: TimedEvent[] = [];
  const withoutEchoes = createEchoFilter();
  let played: PlayedEvent[] = [];
  let awaitingSync = false;

  function restart({ snapshot, recording }: Sync) {
    const [state, confirmed] = [restoreBattle(snapshot), restoreBattle(snapshot)];
    Object.assign(match, { state, confirmed, recording, syncs: match.syncs + 1 });
    restartTiming(timing, snapshot.tick);
    clock = Math.round(tickToAimAt(timing));
    sent = [];
    // They name seats, which may since have changed hands.
    unplayed = [];
    lastConfirmed = confirmed.seats.map((_, each) => lastConfirmed[each] ?? NO_INPUT);
    awaitingSync = false;
  }

  function confirm(inputs: ArrayLike<Input>) {
    const { confirmed, recording } = match;
    for (let start = 0; start < inputs.length; start += confirmed.seats.length) {
      lastConfirmed = confirmed.seats.map((_, each) => inputs[start + each]!);
      if (recording) record(recording, lastConfirmed);
      const timed = stepTimed(confirmed, lastConfirmed);
      unplayed.push(...timed);
      match.onConfirmed?.(timed.map(({ event }) => event));
    }
    unplayed = unplayed.filter(({ tick }) => tick + STALE_TICKS > confirmed.tick);
    while (sent[1] && sent[1].tick <= confirmed.tick) sent.shift();
  }

  function verify(expected: number) {
    if (awaitingSync || checksum(match.confirmed) === expected) return;
    awaitingSync = true;
    send({ type: 'resync' });
  }

  function syncClock() {
    const off = Math.round(tickToAimAt(timing)) - clock;
    if (off > MOST_PREDICTED_TICKS || off < -SNAP_TICKS) sent = [];
    if (Math.abs(off) > SNAP_TICKS) clock += off;
    clock = Math.max(clock, match.confirmed.tick);
  }

  function sendInput(input: Input) {
    if (!isWorthSending(input, clock, sent.at(-1))) return;
    sent.push({ tick: clock, input });
    send({ type: 'input', tick: clock, input });
  }

  /** The others are taken to go on as they were. */
  function inputsAt(tick: number): Input[] {
    const inputs = [...lastConfirmed];
    for (const own of sent) if (own.tick <= tick) inputs[seat!] = own.input;
    return inputs;
  }

  function tick([input = NO_INPUT]: readonly Input[]): GameEvent[] {
    syncClock();
    if (seat !== null) sendInput(input);
    clock += 1;

    const { confirmed, state: shown } = match;
    const { state, events: predicted } = predict(confirmed, clock, inputsAt);
    const run = freshEvents({ confirmed: unplayed, confirmedTick: confirmed.tick, predicted }, played, seat);
    match.state = state;
    played = run.played;
    unplayed = [];
    return withoutEchoes(run.events, state.tick).map((event) => whereShown(event, shown, match));
  }

  function speed() {
    const off = Math.trunc(tickToAimAt(timing) - clock);
    return 1 + SPEED_PER_TICK_OFF * clamp(off, -SNAP_TICKS, SNAP_TICKS);
  }

  const state = restoreBattle(first.snapshot);
  const localSeats = seat === null ? [] : [seat];
  const match: OnlineMatch = {
    battle,
    mode,
    seat,
    localSeats,
    state,
    confirmed: state,
    recording: null,
    syncs: 0,
    tick,
    speed,
    confirm,
    verify,
    restart,
  };
  restart(first);
  return match;
}

/** A tank's death, or another player's shot, is confirmed after it was shown driving on. Moves the event to where it is shown. */
function whereShown(event: GameEvent, shown: State, { confirmed, seat }: OnlineMatch): GameEvent {
  if (event.type !== 'tankDestroyed' && event.type !== 'fired') return event;
  const tank = tankById(shown, event.tankId);
  if (!tank) return event;
  if (event.type === 'tankDestroyed') return { ...event, ...centreOf(tank), facing: tank.facing };
  const then = isPlayer(tank) && tank.seat !== seat && tankById(confirmed, tank.id);
  return then ? { ...event, x: event.x + tank.x - then.x, y: event.y + tank.y - then.y } : event;
}
