import { useEffect, useState } from 'preact/hooks';
import { MAX_SEATS } from '../../game/setup.ts';
import type { Profile } from '../../modes/arena.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { ProfileFields, storedProfile, storeProfile } from '../modes/arena/profile-fields.tsx';
import { ARENA_TEXT } from '../modes/arena/text.ts';
import { focusOnShow } from '../app/focus-on-show.ts';
import { useBackStep } from '../app/hooks.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { IconButton } from '../widgets/icon.tsx';
import { CROSS } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { Picture } from '../widgets/picture.tsx';
import type { Session } from '../../online/session.ts';
import { CAMPAIGN_SEATS, type Lobby } from '../../protocol/lobby.ts';
import { ChoicesCard } from './choices.tsx';
import { InvitationCard } from './invitation.tsx';
import { Signal } from './signal.tsx';
import { isOwner, ownerName, startBattle } from './stay.ts';
import { ONLINE_TEXT } from './text.ts';

/** Typing is sent when it pauses. */
const TYPING_MS = 200;

interface LobbyProps {
  app: App;
  session: Session;
  lobby: Lobby;
}

export function LobbyScreen(props: LobbyProps) {
  const { app, session, lobby } = props;
  const text = ONLINE_TEXT[app.language];
  const [leaving, setLeaving] = useState(false);
  // Leaving ends a room of one, and its link with it. So Back asks first.
  useBackStep(app, () => setLeaving(!leaving));

  const footer =
    session.connected && isOwner(lobby) ? (
      <button class="primary" data-testid="start-match" onClick={() => startBattle(app, session)}>
        {text.start}
      </button>
    ) : (
      <p class="waiting" role="status">
        {session.connected ? text.waitingFor(ownerName(lobby)) : text.reconnecting}
      </p>
    );
  const question = leaving && (
    <Dialog title={text.leaveTitle}>
      <button ref={focusOnShow} class="primary" data-testid="leave-room" onClick={app.close}>
        {text.leave}
      </button>
      <button onClick={() => setLeaving(false)}>{text.stay}</button>
    </Dialog>
  );

  return (
    <Page
      app={app}
      title={text.room}
      class="lobby"
      tools={<Signal app={app} session={session} />}
      footer={footer}
      dialog={question}
    >
      <div class="columns">
        <InvitationCard app={app} session={session} />
        <PlayersCard {...props} />
        <ChoicesCard {...props} />
        <ProfileCard {...props} />
      </div>
    </Page>
  );
}

function PlayersCard({ app, session, lobby }: LobbyProps) {
  const text = ONLINE_TEXT[app.language];
  const { players, you, owner, choices } = lobby;
  return (
    <Card title={text.players(players.length, MAX_SEATS)}>
      <ul class="players" data-testid="players" aria-live="polite">
        {players.map(({ id, name, colour, hull, connected }, order) => (
          <li key={id} class={connected ? '' : 'away'}>
            <Picture subject={`${hull} ${colour}`} paint={(canvas) => paintTank(canvas, hull, { colour })} />
            <bdi>{name}</bdi>
            {id === you && <small>{text.you}</small>}
            {id === owner && <small class="owner">{text.owner}</small>}
            {!connected && <small>{text.away}</small>}
            {choices.mode === 'campaign' && order >= CAMPAIGN_SEATS && <small>{text.watches}</small>}
            {isOwner(lobby) && id !== you && (
              <IconButton icon={CROSS} label={text.remove(name)} onClick={() => session.send({ type: 'remove', id })} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function ProfileCard({ app, session, lobby }: LobbyProps) {
  const me = lobby.players.find(({ id }) => id === lobby.you)!;
  const { name, colour, hull } = storedProfile(app.saves.settings);
  const sendProfile = () => session.send({ type: 'profile', profile: storedProfile(app.saves.settings) });

  useEffect(() => {
    const timer = setTimeout(sendProfile, TYPING_MS);
    return () => clearTimeout(timer);
  }, [name, session.connected]);

  function change(profile: Profile) {
    const holder = lobby.players.find((player) => player !== me && player.colour === profile.colour);
    if (holder) return app.notify(ONLINE_TEXT[app.language].colourTaken(holder.name));
    // A colour that the room gave in place of a taken one is not the player's own pick.
    storeProfile(app, { ...profile, colour: profile.colour === me.colour ? colour : profile.colour });
    if (profile.name === name) sendProfile();
  }
  return (
    <Card title={ARENA_TEXT[app.language].yourTank}>
      <ProfileFields app={app} profile={{ name, hull, colour: me.colour }} defaultName={me.name} onChange={change} />
    </Card>
  );
}
