import { useLayoutEffect } from 'preact/hooks';
import type { State } from '../../game/state.ts';
import { addDamage } from '../../modes/runs/aftermath.ts';
import { totalTicks } from '../../modes/runs/results.ts';
import { isAtVictory } from '../../modes/runs/run.ts';
import type { RunSummary } from '../../modes/runs/summary.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import type { Session } from '../../online/session.ts';
import { isOwner, type Lobby } from '../../protocol/lobby.ts';
import { EXPEDITION_BATTLES } from '../../modes/expedition/course.ts';
import { recordRun } from '../../storage/run-history.ts';
import type { App } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { useTune } from '../app/use-tune.ts';
import { useKeptForClip, type ClipSource } from '../clip/clip-button.tsx';
import { RunNews } from '../garage/feats.tsx';
import { RunEnding } from '../modes/runs/ending.tsx';
import { ReplayActions } from '../replay/replay-actions.tsx';
import { useIsNewResult } from '../result/result.tsx';
import { hasStopsFor, runEntered } from './run.ts';
import { StartButton } from './start-button.tsx';
import { RoomStops } from './stops.tsx';

/** Only this player's damage is known here. */
function summaryAfter(match: OnlineMatch, lobby: Lobby): RunSummary {
  const { setup, seats, outcome } = match.confirmed;
  const { battle } = setup.run!;
  const counted = lobby.run?.own.results.length === battle ? lobby.run.own : undefined;
  const known = counted ?? runEntered(match);
  const before = known?.members[0]!.damage;
  const battles = battle - (outcome!.result === 'won' ? 0 : 1);
  return {
    edition: setup.edition,
    seed: known?.seed ?? setup.seed,
    rank: known?.rank ?? lobby.choices.rank,
    won: battles >= EXPEDITION_BATTLES,
    battles,
    length: EXPEDITION_BATTLES,
    score: seats.reduce((sum, { score }) => sum + score, 0),
    ticks: totalTicks(known?.results ?? []) + (counted ? 0 : outcome!.tick),
    tanks: setup.seats.map(({ upgrades = [], ...tank }, seat) => ({
      ...tank,
      upgrades: [...upgrades],
      damage: seat === match.seat ? addDamage(before, counted ? {} : seats[seat]!.damage) : {},
    })),
  };
}

const goesOnFrom = ({ run }: Lobby, { setup }: State) => run?.own.results.length === setup.run!.battle;

/** Whether the battle's result is the next stop or the run's ending. Otherwise it is a tally like any other. */
export const showsRun = (lobby: Lobby, state: State) =>
  state.setup.run !== undefined && (!goesOnFrom(lobby, state) || hasStopsFor(lobby));

interface RunResultProps {
  app: App;
  session: Session;
  lobby: Lobby;
  match: OnlineMatch;
}

function clipSourceOf(match: OnlineMatch): ClipSource | undefined {
  const { confirmed: state, recording } = match;
  const run = runEntered(match);
  return run && recording ? { run: run.id, battle: { state, recording } } : undefined;
}

/** With this player's tank first. */
function addToHistory({ app, lobby, match }: RunResultProps): void {
  const run = runEntered(match) ?? lobby.run?.own;
  if (!run || match.seat === null) return;
  const { tanks, ...summary } = summaryAfter(match, lobby);
  const [own] = tanks.splice(match.seat, 1);
  void recordRun(app.saves.store, 'expedition', run, { ...summary, tanks: [own!, ...tanks] });
}

export function RoomRunResult(props: RunResultProps) {
  const { app, session, lobby, match } = props;
  const { confirmed: state, recording, localSeats } = match;
  useKeptForClip(app, clipSourceOf(match));
  useLayoutEffect(() => addToHistory(props), [match]);
  if (!goesOnFrom(lobby, state) || isAtVictory(lobby.run!.own)) return <RoomEnding {...props} />;
  const actions = recording && <ReplayActions app={app} battle={{ state, recording, localSeats }} asIcons />;
  return <RoomStops app={app} session={session} lobby={lobby} toLobby={session.closeResult} battleActions={actions} />;
}

function RoomEnding({ app, session, lobby, match }: RunResultProps) {
  const { rooms, expedition } = app.text;
  const { confirmed: state, recording, localSeats } = match;
  const summary = summaryAfter(match, lobby);
  const { mode } = lobby.choices;
  const isSameMode = mode === match.mode;
  const goOn = () => session.send({ type: 'act', choice: { type: 'goOn' }, turn: lobby.run!.own.members[0]!.turn });
  const note = (
    <>
      {!isSameMode && <p role="status">{rooms.nextMode(rooms.modes[mode])}</p>}
      {match.seat !== null && <RunNews app={app} occasion={match} />}
    </>
  );

  useTune(app, useIsNewResult(state) ? (state.outcome!.result === 'won' ? 'won' : 'lost') : null);

  return (
    <RunEnding
      app={app}
      summary={summary}
      title={summary.won ? expedition.won : expedition.over}
      ownSeat={match.seat ?? 0}
      note={note}
      exit={{ label: rooms.toLobby, testId: 'lobby', go: session.closeResult }}
      battleActions={recording && <ReplayActions app={app} battle={{ state, recording, localSeats }} asIcons />}
      clip={clipSourceOf(match)}
    >
      {goesOnFrom(lobby, state) ? (
        <>
          {isOwner(lobby) && (
            <button data-testid="start-over" onClick={() => session.send({ type: 'startOver' })}>
              {expedition.newRun}
            </button>
          )}
          <button ref={focusOnShow} class="primary" data-testid="next" onClick={goOn}>
            {expedition.endless}
          </button>
        </>
      ) : (
        <StartButton
          app={app}
          session={session}
          lobby={lobby}
          label={isSameMode ? expedition.newRun : rooms.start}
          takesFocus
        />
      )}
    </RunEnding>
  );
}
