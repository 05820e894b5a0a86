import { useEffect } from 'preact/hooks';
import { MAX_SEATS } from '../../game/setup.ts';
import type { Profile } from '../../modes/arena/arena.ts';
import { SEAT_COLOURS } from '../../render/palette.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { ProfileFields, storedProfile, storeProfile } from '../modes/arena/profile-fields.tsx';
import { Switch } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/icon.tsx';
import { CROSS } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { Picture } from '../widgets/picture.tsx';
import { nameInPlaceOf } from '../../online/lobby-changes.ts';
import type { Session } from '../../online/session.ts';
import { isOwner, type Lobby } from '../../protocol/lobby.ts';
import { ChoicesCard } from './mode-views.tsx';
import { InvitationCard } from './invitation.tsx';
import { ConnectionBars } from './connection-bars.tsx';
import { StartButton } from './start-button.tsx';
import { TeamsCard, useTeamField } from './teams-card.tsx';

/** Typing is sent when it pauses. */
const TYPING_MS = 200;

interface LobbyProps {
  app: App;
  session: Session;
  lobby: Lobby;
}

export function LobbyScreen(props: LobbyProps) {
  const { app, session, lobby } = props;
  const text = app.text.rooms;
  // The owner's first need is to invite, and a guest's is to see what will be played.
  const invitation = <InvitationCard app={app} session={session} />;
  const choices = <ChoicesCard {...props} />;
  return (
    <Page
      app={app}
      title={text.room}
      class="lobby"
      tools={<ConnectionBars app={app} session={session} />}
      footer={<StartButton {...props} label={text.start} />}
    >
      <div class="columns">
        {isOwner(lobby) ? invitation : choices}
        <PlayersCard {...props} />
        {isOwner(lobby) && choices}
        <TeamsCard {...props} />
        <ProfileCard {...props} />
        {!isOwner(lobby) && invitation}
      </div>
    </Page>
  );
}

export function askToLeave(app: App, { players }: Lobby): Promise<boolean> {
  const text = app.text.rooms;
  const warning = players.length === 1 ? text.leaveAlone : undefined;
  return app.confirm({ title: text.leaveTitle, text: warning, confirm: text.leave, cancel: text.stay });
}

const hasOwnHulls = ({ choices }: Lobby) => choices.mode === 'arena';

function PlayersCard({ app, session, lobby }: LobbyProps) {
  const text = app.text.rooms;
  const { players, you, owner, locked } = lobby;
  const inTeams = useTeamField(lobby) !== null;
  const shown = players.map((player) => ({
    ...player,
    colour: inTeams ? player.team : player.colour,
    hull: hasOwnHulls(lobby)
      ? player.hull
      : lobby.choices.mode === 'expedition'
        ? lobby.choices.tank
        : ('player' as const),
  }));
  async function remove(id: number, name: string) {
    if (await app.confirm({ title: text.remove(name), text: text.removeNote, confirm: text.removeThem }))
      session.send({ type: 'remove', id });
  }
  return (
    <Card title={text.players({ count: players.length, most: MAX_SEATS })}>
      <ul class="players" data-testid="players" aria-live="polite">
        {shown.map(({ id, name, colour, hull, connected, plays }) => (
          <li key={id} class={connected ? '' : 'away'} style={{ '--seat': SEAT_COLOURS[colour] }}>
            <Picture subject={`${hull} ${colour}`} paint={(canvas) => paintTank(canvas, hull, { colour })} />
            <bdi>{name}</bdi>
            {id === you && <small>{text.you}</small>}
            {id === owner && <small class="owner">{text.owner}</small>}
            {!connected && <small>{text.away}</small>}
            {!plays && <small>{text.watches}</small>}
            {isOwner(lobby) && id !== you && (
              <IconButton icon={CROSS} label={text.remove(name)} onClick={() => remove(id, name)} />
            )}
          </li>
        ))}
      </ul>
      {isOwner(lobby) && (
        <Switch
          label={text.lock}
          note={text.lockNote}
          value={locked}
          onChange={(locked) => session.send({ type: 'lock', locked })}
        />
      )}
    </Card>
  );
}

function ProfileCard({ app, session, lobby }: LobbyProps) {
  const me = lobby.players.find(({ id }) => id === lobby.you)!;
  const { name, colour, hull } = storedProfile(app.saves.settings);
  const team = useTeamField(lobby) ? me.team : undefined;
  const givenName = nameInPlaceOf(name, lobby);
  const sendProfile = () => session.send({ type: 'profile', profile: storedProfile(app.saves.settings) });

  useEffect(() => {
    const timer = setTimeout(sendProfile, TYPING_MS);
    return () => clearTimeout(timer);
  }, [name, session.connected]);

  function change(profile: Profile) {
    const holder = lobby.players.find((player) => player !== me && player.colour === profile.colour);
    if (holder) return app.notify(app.text.rooms.colourTaken(holder.name));
    // A colour that the room gave in place of a taken one is not the player's own pick.
    storeProfile(app, { ...profile, colour: profile.colour === me.colour ? colour : profile.colour });
    if (profile.name === name) sendProfile();
  }
  return (
    <Card title={app.text.arena.yourTank}>
      <ProfileFields
        app={app}
        profile={{ name, hull, colour: me.colour }}
        team={team}
        defaultName={me.name}
        nameNote={givenName && app.text.rooms.nameTaken(givenName)}
        choosesHull={hasOwnHulls(lobby)}
        onChange={change}
      />
    </Card>
  );
}
