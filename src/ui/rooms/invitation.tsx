import type { App } from '../app/app.ts';
import { SHARE } from '../sharing/icons.ts';
import { QrCode } from '../sharing/qr-code.tsx';
import { openShareScreen } from '../sharing/share-screen.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Card } from '../widgets/page.tsx';
import { isLoopback, spellCode } from '../../online/addresses.ts';
import type { Session } from '../../online/session.ts';
import { hashOf } from './servers.ts';

const linkTo = ({ server, code }: Session) =>
  location.origin + location.pathname + location.search + hashOf(server, code!);

/** Opens the screen with every way to pass the room's link on. */
export function invite(app: App, session: Session): void {
  const text = app.text.rooms;
  openShareScreen(app, { title: text.roomNamed(spellCode(session.code!)), link: linkTo(session) }, text.inviteNote);
}

export function InvitationCard({ app, session }: { app: App; session: Session }) {
  const text = app.text.rooms;
  const link = linkTo(session);
  function share(event: Event) {
    // The link leads to where its owner already is.
    event.preventDefault();
    invite(app, session);
  }
  return (
    <Card>
      <div class="invitation">
        <QrCode app={app} link={link} />
        <p>
          <span class="label">{text.code}</span> <b data-testid="code">{spellCode(session.code!)}</b>
        </p>
        <a href={link} data-testid="room-link" onClick={share}>
          <Icon path={SHARE} />
          {text.invite}
        </a>
      </div>
      {(isLoopback(link) || isLoopback(session.server)) && <p class="note">{text.loopbackNote}</p>}
    </Card>
  );
}
