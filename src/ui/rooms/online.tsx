import './online.css';
import { useState } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { useLoaded } from '../app/hooks.ts';
import { Card, Page } from '../widgets/page.tsx';
import { isInsecure, readCode, readServer, spellCode } from '../../online/addresses.ts';
import { probe } from '../../online/socket.ts';
import { CODE_LENGTH } from '../../protocol/handshake.ts';
import { openRoom } from './room.tsx';
import { chosenServer } from './servers.ts';
import { ONLINE_TEXT } from './text.ts';
import { TROUBLE_TEXT, WAY_ON_TEXT } from './trouble-text.ts';

export function enter(app: App): void {
  app.open({ name: 'online', hash: '#online', view: () => <Online app={app} /> });
}

function Online({ app }: { app: App }) {
  const text = ONLINE_TEXT[app.language];
  const server = chosenServer(app);
  const [attempt, setAttempt] = useState(0);
  const trouble = useLoaded(
    async () => (isInsecure(server, location.href) ? 'insecure' : probe(server)),
    `${server} ${attempt}`,
  );
  const probeAgain = () => setAttempt(attempt + 1);

  return (
    <Page app={app} title={app.text.online} class="online">
      {trouble && (
        <div class="complaint">
          <p role="alert">
            {trouble === 'staticHost' ? text.staticHost : TROUBLE_TEXT[app.language][trouble].join(text.fullStop)}
          </p>
          {trouble === 'noServer' && <button onClick={probeAgain}>{WAY_ON_TEXT[app.language].retry}</button>}
        </div>
      )}
      {/* A game that is out of date may still try, because that leads to the update. */}
      {(!trouble || trouble === 'pageOutdated') && (
        <>
          <Card title={text.withFriends}>
            <p>{text.pitch}</p>
            <button class="primary" data-testid="create-room" onClick={() => openRoom(app, server, null)}>
              {text.create}
            </button>
          </Card>
          <JoinCard app={app} server={server} />
        </>
      )}
      <Card title={text.server}>
        <ServerField app={app} onUse={probeAgain} />
        <p class="note" role="status">
          {trouble === undefined ? text.checking : trouble === null ? text.serverReady : text.serverNote}
        </p>
      </Card>
    </Page>
  );
}

function JoinCard({ app, server }: { app: App; server: string }) {
  const text = ONLINE_TEXT[app.language];
  function join(typed: string) {
    const code = readCode(typed);
    const [, linked] = /#(room=\S+)/.exec(typed) ?? [];
    if (code) openRoom(app, server, code);
    else if (linked) void app.visit(withServerOfLink(linked, typed));
    else return text.badCode(CODE_LENGTH);
  }
  return (
    <Card title={text.joinRoom}>
      <EntryField
        label={text.code}
        action={text.join}
        testId="room-code"
        numeric
        hint={spellCode('12345678')}
        onEnter={join}
      />
    </Card>
  );
}

/** A pasted link that names no server means the server of its own page. */
function withServerOfLink(address: string, pasted: string): string {
  const [page] = /https?:\/\/[^\s#?]+/.exec(pasted) ?? [];
  return page && !address.includes('@') ? `${address}@${encodeURIComponent(page)}` : address;
}

function ServerField({ app, onUse }: { app: App; onUse(): void }) {
  const text = ONLINE_TEXT[app.language];
  function use(typed: string) {
    if (typed.trim() && !readServer(typed, location.href)) return text.badServer;
    app.changeSettings({ serverAddress: typed.trim() });
    onUse();
  }
  const initial = app.saves.settings.serverAddress;
  return (
    <EntryField
      label={text.serverAddress}
      action={text.use}
      testId="server-address"
      initial={initial}
      hint="example.com"
      onEnter={use}
    />
  );
}

interface EntryFieldProps {
  label: string;
  action: string;
  hint: string;
  testId: string;
  initial?: string;
  numeric?: boolean;
  /** Returns what is wrong with the text, if anything. */
  onEnter(typed: string): string | undefined;
}

function EntryField({ label, action, hint, testId, initial = '', numeric, onEnter }: EntryFieldProps) {
  const [typed, setTyped] = useState(initial);
  const [complaint, setComplaint] = useState<string>();
  function submit(event: Event) {
    event.preventDefault();
    setComplaint(onEnter(typed));
  }
  return (
    <form class="entry" onSubmit={submit}>
      <label class="text-field">
        {label}
        <input
          type="text"
          inputMode={numeric ? 'numeric' : 'url'}
          enterkeyhint="go"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-testid={testId}
          placeholder={hint}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button>{action}</button>
      {complaint && (
        <p class="complaint" role="alert">
          {complaint}
        </p>
      )}
    </form>
  );
}
