import './online.css';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { App, Screen } from '../app/app.ts';
import { storedProfile } from '../modes/arena/profile-fields.tsx';
import { focusOnShow } from '../app/focus-on-show.ts';
import { isInsecure, readRoomArgument, roomHash } from '../../online/addresses.ts';
import type { Trouble } from '../../online/connection.ts';
import { openSession } from '../../online/session.ts';
import { findTicket, keepTicket, newKey } from '../../online/tickets.ts';
import { OnlineBattle } from './battle.tsx';
import { hashOf } from './invitation.tsx';
import { LobbyScreen } from './lobby.tsx';
import { Notice, TroubleScreen } from './notices.tsx';
import { chosenServer, ownServer } from './servers.ts';
import type { Stay } from './stay.ts';
import { ONLINE_TEXT } from './text.ts';

const ROOM_IS_GONE: readonly Trouble[] = ['shutdown', 'idle', 'roomEnded'];

/** The room that this page is in. There is one at most. */
let current: { screen: Screen; stay: Stay } | null = null;

/** Follows a room's link. */
export function enter(app: App, argument: string): void {
  const address = readRoomArgument(argument, location.href);
  if (!address) return showTrouble(app, chosenServer(app), 'noRoom');
  const { code } = address;
  const server = address.server ?? ownServer();
  const isKnown = server === ownServer() || server === chosenServer(app) || findTicket(server, code);
  if (isKnown || isInsecure(server, location.href)) openRoom(app, server, code);
  else
    app.open({
      name: 'other-server',
      hash: roomHash(address),
      view: () => <OtherServer app={app} server={server} code={code} />,
    });
}

/** Joins a room, or creates one. */
export function openRoom(app: App, server: string, code: string | null): void {
  if (current && app.screens.includes(current.screen)) {
    const { session } = current.stay;
    if (session.server === server && session.code === code && !session.trouble) return returnTo(app, current.screen);
    app.closeFrom(current.screen);
    session.leave();
  }
  if (isInsecure(server, location.href)) return showTrouble(app, server, 'insecure');

  const ticket = code && findTicket(server, code);
  const key = ticket ?? newKey();
  const knock = () => ({
    key,
    profile: storedProfile(app.saves.settings),
    nameStem: ONLINE_TEXT[app.language].playerStem,
  });
  const session = openSession({ server, code, returning: ticket !== null, knock }, onChange);
  const stay: Stay = { session, begun: null, seenOut: null };
  const hash = signal<string>();
  const screen: Screen = {
    name: 'room',
    get hash() {
      return hash.value;
    },
    sharesHash: true,
    view: () => <Room app={app} screen={screen} stay={stay} />,
  };

  function onChange() {
    if (session.code) hash.value = hashOf(server, session.code);
    if (session.code && session.connected) keepTicket(server, session.code, key);
    if (session.code && session.trouble && ROOM_IS_GONE.includes(session.trouble))
      keepTicket(server, session.code, null);
    // A battle does not wait for someone who is in Settings or watching a replay.
    if (session.match && session.match.battle !== stay.begun) returnTo(app, screen);
    app.redraw();
  }
  current = { screen, stay };
  app.open(screen);
  onChange();
}

function returnTo(app: App, screen: Screen): void {
  app.returnTo(screen);
  app.redraw();
}

function showTrouble(app: App, server: string, trouble: Trouble): void {
  function create() {
    app.close();
    openRoom(app, server, null);
  }
  app.open({
    name: 'room',
    view: () => <TroubleScreen app={app} trouble={trouble} onRetry={create} onCreate={create} />,
  });
}

function Room({ app, screen, stay }: { app: App; screen: Screen; stay: Stay }) {
  const text = ONLINE_TEXT[app.language];
  const { session } = stay;
  const { server, code, trouble, lobby, match } = session;

  function goFromView() {
    if (!app.screens.includes(screen)) session.leave();
  }
  useLayoutEffect(() => goFromView, []);

  if (trouble) {
    const onRetry = () => openRoom(app, server, code);
    return <TroubleScreen app={app} trouble={trouble} onRetry={onRetry} onCreate={() => openRoom(app, server, null)} />;
  }
  if (!lobby) {
    return (
      <Notice app={app}>
        <p class="waiting" role="status">
          {text.joining}
        </p>
      </Notice>
    );
  }
  if (match && match.battle !== stay.seenOut) {
    return <OnlineBattle key={match} app={app} stay={stay} lobby={lobby} match={match} />;
  }
  return <LobbyScreen app={app} session={session} lobby={lobby} />;
}

function OtherServer({ app, server, code }: { app: App; server: string; code: string }) {
  const text = ONLINE_TEXT[app.language];
  function connect() {
    app.close();
    openRoom(app, server, code);
  }
  return (
    <Notice app={app}>
      <h2>{text.otherServer}</h2>
      <p>{text.otherServerNote}</p>
      <p class="server-name">{new URL(server).host}</p>
      <button ref={focusOnShow} class="primary" data-testid="connect" onClick={connect}>
        {text.connect}
      </button>
      <button onClick={app.close}>{text.cancel}</button>
    </Notice>
  );
}
