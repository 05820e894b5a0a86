import './rooms.css';
import { effect, untracked } from '@preact/signals';
import { isInsecure, readRoomArgument, roomHash } from '../../online/addresses.ts';
import type { RoomError } from '../../online/connection.ts';
import { findKey, keepKey, newKey } from '../../online/player-keys.ts';
import { openSession, type Session } from '../../online/session.ts';
import { keepAwake } from '../../pwa/wake-lock.ts';
import type { App, Screen } from '../app/app.ts';
import { focusOnShow } from '../app/focus.ts';
import { OnlineBattle } from './battle.tsx';
import { joinRequest } from './join-request.ts';
import { askToLeave, LobbyScreen } from './lobby.tsx';
import { useRoomFeed } from './room-feed.tsx';
import { chosenServer, defaultServer, hashOf } from './servers.ts';
import { ErrorScreen, Notice } from './error-screen.tsx';

/** The screen of the room that this page was in last. It is in one at most. */
let lastScreen: Screen | undefined;

/** Follows a room's link. */
export function enter(app: App, argument: string): void {
  const address = readRoomArgument(argument, location.href);
  if (!address) return showError(app, chosenServer(app), 'noRoom');
  const { code } = address;
  const server = address.server ?? defaultServer();
  const isKnown = server === defaultServer() || server === chosenServer(app) || findKey(server, code);
  if (isKnown || isInsecure(server, location.href)) return openRoom(app, server, code);
  app.open({
    name: 'other-server',
    hash: roomHash(address),
    view: () => <OtherServer app={app} server={server} code={code} />,
  });
}

/** Joins a room, or creates one. */
export function openRoom(app: App, server: string, code: string | null): void {
  if (lastScreen) app.closeFrom(lastScreen);
  if (isInsecure(server, location.href)) return showError(app, server, 'insecure');

  const { key, entered } = (code && findKey(server, code)) || { key: newKey(), entered: false };
  const request = () => joinRequest(key, app.saves.settings, app.text);
  const session = openSession({ server, code, returning: entered, request }, () =>
    app.notify(app.text.rooms.unsent, 'alert'),
  );
  const screen: Screen = {
    name: 'room',
    get hash() {
      return session.code ? hashOf(server, session.code) : undefined;
    },
    sharesHash: true,
    get canLeave() {
      return session.lobby && !session.error ? () => askToLeave(app, session.lobby!) : undefined;
    },
    view: () => <Room app={app} session={session} />,
  };
  app.open((lastScreen = screen));

  // These hold while Settings or a replay lies over the room too.
  const allowSleep = keepAwake();
  let battleShown: number | undefined;
  const stopFollowing = effect(() => {
    const { code, lobby, match, error } = session;
    if (code) keepKey(server, code, { key, entered: entered || lobby !== null });
    if (error) allowSleep();
    // A battle waits for nobody.
    if (match && match.battle !== battleShown) untracked(() => app.returnTo(screen));
    battleShown = match?.battle;
  });
  const stopWatching = effect(() => {
    if (app.screens.includes(screen)) return;
    for (const stop of [stopFollowing, stopWatching, allowSleep, session.leave]) stop();
  });
}

function showError(app: App, server: string, error: RoomError): void {
  function create() {
    app.close();
    openRoom(app, server, null);
  }
  app.open({
    name: 'room',
    view: () => <ErrorScreen app={app} error={error} onRetry={create} onCreate={create} />,
  });
}

function Room({ app, session }: { app: App; session: Session }) {
  const { server, code, error, lobby, match } = session;
  const feed = useRoomFeed(app, lobby);
  if (error) {
    const onRetry = () => openRoom(app, server, code);
    return <ErrorScreen app={app} error={error} onRetry={onRetry} onCreate={() => openRoom(app, server, null)} />;
  }
  if (!lobby) {
    return (
      <Notice app={app}>
        <p class="waiting" role="status">
          {app.text.rooms.joining}
        </p>
      </Notice>
    );
  }
  if (match) return <OnlineBattle key={match} app={app} session={session} lobby={lobby} match={match} feed={feed} />;
  return <LobbyScreen app={app} session={session} lobby={lobby} />;
}

function OtherServer({ app, server, code }: { app: App; server: string; code: string }) {
  const text = app.text.rooms;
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
      <button onClick={app.close}>{app.text.cancel}</button>
    </Notice>
  );
}
