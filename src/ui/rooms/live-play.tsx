import './rooms.css';
import { signal, useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { isInsecure, readCode, readServer, spellCode } from '../../online/addresses.ts';
import { probe } from '../../online/socket.ts';
import { CODE_LENGTH } from '../../protocol/handshake.ts';
import type { App } from '../app/app.ts';
import { useLoaded } from '../app/hooks.ts';
import { Banner } from '../friends/banner.tsx';
import { EntryForm } from '../widgets/entry-form.tsx';
import { Card } from '../widgets/page.tsx';
import { openRoom } from './room.tsx';
import { chosenServer, ownSite } from './servers.ts';

/** It outlasts the screen, so that a wrong digit can be mended. */
const typedCode = signal('');

/** A card for any screen: create a room or join one. Nothing is asked of another site until the player does either. */
export function LivePlay({ app }: { app: App }) {
  const text = app.text.rooms;
  const server = chosenServer(app);
  const [checks, setChecks] = useState(0);
  const check = () => setChecks(checks + 1);
  const mayAsk = server === ownSite() || checks > 0;
  const error = useLoaded(
    async () => (isInsecure(server, location.href) ? 'insecure' : mayAsk ? probe(server) : null),
    `${server} ${checks}`,
  );
  // A game that is out of date may still try, because that leads to the update.
  const canPlay = error === null || error === 'pageOutdated';

  function status() {
    if (error === undefined) return text.checking;
    if (error === null) return checks > 0 ? text.serverReady : text.pitch;
    if (error === 'staticHost') return server === ownSite() ? text.staticHost : text.noRoomsThere;
    return text.errorLine(text.errors[error]);
  }

  return (
    <Card>
      <Banner kind="live" title={text.livePlay} />
      <p role="status" class={canPlay ? '' : 'note'}>
        {status()}
      </p>
      {error === 'noServer' && <button onClick={check}>{app.text.rooms.recoveries.retry}</button>}
      {canPlay && (
        <>
          <button class="primary" data-testid="create-room" onClick={() => openRoom(app, server, null)}>
            {text.create}
          </button>
          <CodeForm app={app} server={server} />
        </>
      )}
      <ServerForm app={app} onUse={check} />
    </Card>
  );
}

function CodeForm({ app, server }: { app: App; server: string }) {
  const text = app.text.rooms;
  function join(typed: string) {
    const code = readCode(typed);
    const [, linked] = /#(room=\S+)/.exec(typed) ?? [];
    if (code) openRoom(app, server, code);
    else if (linked) void app.visit(withServerOfLink(linked, typed));
    else return text.badCode(CODE_LENGTH);
  }
  return (
    <EntryForm
      label={text.code}
      action={text.join}
      testId="room-code"
      numeric
      hint={spellCode('12345678')}
      typed={typedCode}
      onEnter={join}
    />
  );
}

/** A link that was pasted from another site, and names no server, means that site's. */
function withServerOfLink(address: string, pasted: string): string {
  const [page = ''] = /https?:\/\/[^\s#?]+/.exec(pasted) ?? [];
  const site = readServer(page, location.href);
  return site && site !== ownSite() && !/@|%40/.test(address) ? `${address}@${encodeURIComponent(site)}` : address;
}

/** Few have a server of their own, so this is folded away unless one is in use. */
function ServerForm({ app, onUse }: { app: App; onUse(): void }) {
  const text = app.text.rooms;
  const typed = useSignal(app.saves.settings.serverAddress);
  const [startsOpen] = useState(typed.peek() !== '');
  function use(address: string) {
    if (address.trim() && !readServer(address, location.href)) return text.badServer;
    app.changeSettings({ serverAddress: address.trim() });
    onUse();
  }
  return (
    <details class="own-server" open={startsOpen}>
      <summary>{text.ownServer}</summary>
      <EntryForm
        label={text.serverAddress}
        action={text.use}
        testId="server-address"
        hint="example.com"
        typed={typed}
        onEnter={use}
      />
      <p class="note">{text.serverNote}</p>
    </details>
  );
}
