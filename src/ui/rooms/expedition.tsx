import { catalogueOf } from '../../game/upgrades/catalogue.ts';
import type { Session } from '../../online/session.ts';
import { RANKS } from '../../modes/expedition/ranks.ts';
import type { Choose, Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { HullChoice } from '../garage/hull-choice.tsx';
import { HullRule } from '../garage/tank-stand.tsx';
import { BuildList } from '../upgrades/upgrade-card.tsx';
import { Choice } from '../widgets/fields.tsx';
import { hasStopsFor } from './run.ts';
import { openStops } from './stops.tsx';

interface RunProps {
  app: App;
  session: Session;
  lobby: Lobby;
}

export function ExpeditionChoices({ app, session, lobby, choose }: RunProps & { choose: Choose | null }) {
  const text = app.text.rooms;
  const words = app.text.expedition;
  const { run, players, choices } = lobby;
  const { rank, tank } = choices;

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
        <BuildList text={app.text} catalogue={catalogueOf(run.own)} held={run.own.members[0]!.seat.upgrades} />
        {hasStopsFor(lobby) && (
          <button class="gold" data-testid="continue" onClick={() => openStops(app, session)}>
            {app.text.continue}
          </button>
        )}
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
        <HullChoice app={app} value={tank} onChange={(picked) => choose({ tank: picked })} />
      ) : (
        <HullRule app={app} hull={tank} />
      )}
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
