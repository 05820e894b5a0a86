import { useMemo } from 'preact/hooks';
import type { Level } from '../../game/setup.ts';
import { readLevelText } from '../../levels/text.ts';
import { arenaPlan, botsFor, countOn, isTeamField, MAX_TEAM } from '../../modes/arena/lineup.ts';
import type { Session } from '../../online/session.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import type { App } from '../app/app.ts';
import { Fighter, SWAP, TeamRoster } from '../modes/arena/roster.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Card } from '../widgets/page.tsx';

/** The room's field, if a team match is what it plays next. */
export function useTeamField({ choices }: Lobby): Level | null {
  const field = useMemo(() => readLevelText(choices.field), [choices.field]);
  return choices.mode === 'arena' && isTeamField(field) ? field : null;
}

/** The two sides as they will start, and a way to cross over. */
export function TeamsCard({ app, session, lobby }: { app: App; session: Session; lobby: Lobby }) {
  const text = app.text.arena;
  const field = useTeamField(lobby);
  if (!field) return null;
  const { players: people, choices, you } = lobby;
  const botNames = text.botNames.slice(0, botsFor(field, people, choices));
  const { seats } = arenaPlan(field, { people, botNames, skill: choices.skill }, 0).setup;
  const other = people.find(({ id }) => id === you)!.team === 0 ? 1 : 0;
  const cross = () =>
    countOn(other, people) < MAX_TEAM ? session.send({ type: 'team', team: other }) : app.notify(text.teamFull);

  return (
    <Card>
      <TeamRoster
        app={app}
        seats={seats}
        slot={(seat, number) => (
          <div class={`slot ${people[number] ? 'person' : ''} ${people[number]?.id === you ? 'chosen' : ''}`}>
            <Fighter seat={seat} />
          </div>
        )}
      />
      <button data-testid="switch-team" onClick={cross}>
        <Icon path={SWAP} />
        {text.join[other]}
      </button>
    </Card>
  );
}
