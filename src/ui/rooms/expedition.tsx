import { useMemo } from 'preact/hooks';
import { catalogueOf, LATEST_CATALOGUE } from '../../game/upgrades/catalogue.ts';
import type { State } from '../../game/state.ts';
import type { Session } from '../../online/session.ts';
import { RANKS } from '../../modes/expedition/ranks.ts';
import { safestDoor } from '../../modes/runs/default-choices.ts';
import type { Choose, Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { useTune } from '../app/use-tune.ts';
import { Cards } from '../modes/runs/cards.tsx';
import { Builds, Stats } from '../modes/runs/summary.tsx';
import { formatScore } from '../text/format.ts';
import { BuildList } from '../upgrades/upgrade-card.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { Choice } from '../widgets/fields.tsx';
import { StartButton } from './start-button.tsx';

interface RunProps {
  app: App;
  session: Session;
  lobby: Lobby;
}

export function ExpeditionChoices({ app, session, lobby, choose }: RunProps & { choose: Choose | null }) {
  const text = app.text.rooms;
  const words = app.text.expedition;
  const { run, players, choices } = lobby;
  const { rank } = choices;

  async function startOver() {
    const question = { title: text.startOverTitle, text: text.startOverNote, confirm: words.newRun };
    if (await app.confirm(question)) session.send({ type: 'startOver' });
  }
  if (run) {
    return (
      <>
        <p>
          <b>{app.text.battle(run.own.results.length + 1)}</b> <span class="note">{words.rank(rank)}</span>
        </p>
        <OwnCards app={app} session={session} lobby={lobby} />
        {choose && (
          <button data-testid="start-over" onClick={startOver}>
            {words.newRun}
          </button>
        )}
      </>
    );
  }
  return (
    <>
      <p>{words.brief}</p>
      {choose ? (
        <Choice
          label={words.ranks}
          options={Object.fromEntries(RANKS.map((each) => [each, String(each)]))}
          value={String(rank)}
          onChange={(picked) => choose({ rank: RANKS.find((each) => String(each) === picked) })}
        />
      ) : (
        <b>{words.rank(rank)}</b>
      )}
      {rank > 1 && <p class="note">{words.hardships[rank]}</p>}
      <p class="note">{players.length === 1 ? text.aloneNote : text.campaignNote}</p>
    </>
  );
}

/** The cards that the room has dealt this player, and what they hold. */
function OwnCards({ app, session, lobby }: RunProps) {
  const { audio } = app;
  const { own } = lobby.run!;
  const {
    seat: { upgrades },
    offer,
    rerolls,
    turn,
    visit,
  } = own.members[0]!;
  const stop = safestDoor(own);
  const send: Session['send'] = (command) => {
    audio.play('medal');
    session.send(command);
  };
  return (
    <>
      {offer.length > 0 && (
        <Cards
          text={app.text}
          catalogue={LATEST_CATALOGUE}
          held={upgrades}
          offer={offer}
          rerolls={rerolls}
          onPick={(upgrade) => send({ type: 'act', turn, choice: { type: 'take', card: upgrade } })}
          onReroll={() => send({ type: 'act', turn, choice: { type: 'reroll' } })}
        />
      )}
      {(visit || stop !== undefined) && (
        <button
          onClick={() =>
            send(stop === undefined ? { type: 'act', turn, choice: { type: 'pass' } } : { type: 'vote', stop })
          }
        >
          {app.text.continue}
        </button>
      )}
      {upgrades.length > 0 && <BuildList text={app.text} catalogue={LATEST_CATALOGUE} held={upgrades} />}
    </>
  );
}

/** What the run came to, in place of its last battle's tally. */
export function RoomRunSummary({ app, state: { setup, seats, outcome } }: { app: App; state: State }) {
  const stats = [
    [app.text.score, formatScore(seats.reduce((sum, { score }) => sum + score, 0))],
    [app.text.run.battlesWon, setup.run!.battle - (outcome!.result === 'won' ? 0 : 1)],
  ] as const;
  return (
    <div class="run-summary">
      <Stats stats={stats} />
      <Builds app={app} catalogue={catalogueOf(setup)} seats={setup.seats} />
    </div>
  );
}

/** Whether the room's run has gone on from this battle. */
export const goesOnFrom = ({ run }: Lobby, { setup }: State) =>
  run !== null && run.own.results.length === setup.run?.battle;

/** In place of a won battle's result. */
export function RoomCardChoice(props: RunProps) {
  const { app, session, lobby } = props;
  const text = app.text.run;
  const words = app.text.expedition;
  const { results, length, members } = lobby.run!.own;
  const { offer } = members[0]!;
  const battle = results.length + 1;
  const isVictory = battle - 1 === length;
  const firstOffer = useMemo(() => offer.join(), []);

  useTune(app, 'route');

  // A dialog for each hand, so that the rest of a double tap never falls on what takes its place.
  return (
    <Dialog
      key={offer.join()}
      title={isVictory ? words.won : text.battleWon(battle - 1)}
      class={`card-choice ${offer.join() === firstOffer ? '' : 'again'}`}
    >
      <StartButton {...props} label={text.nextBattle} takesFocus={offer.length === 0} />
      {isVictory && <p class="note">{app.text.rooms.endlessNote}</p>}
      <OwnCards {...props} />
      <div class="result-more">
        <button data-testid="lobby" onClick={session.closeResult}>
          {app.text.rooms.toLobby}
        </button>
      </div>
    </Dialog>
  );
}
