import './friends.css';
import { useSignal } from '@preact/signals';
import { within } from '../../deadline.ts';
import { linkSubject } from '../../formats/link.ts';
import { MODES } from '../../modes/modes.ts';
import { skirmishPlan } from '../../modes/skirmish.ts';
import { probe } from '../../online/socket.ts';
import { optionsFor } from '../../play/session.ts';
import { challengesIn } from '../../storage/challenges.ts';
import { keptReplaysIn } from '../../storage/kept-replays.ts';
import type { App } from '../app/app.ts';
import { pickFile } from '../app/files.ts';
import { useWindowEvent } from '../app/hooks.ts';
import { newSeed, play } from '../battle/launch.tsx';
import { twoFitByTouch } from '../battle/touch-controls.tsx';
import { LivePlay } from '../rooms/live-play.tsx';
import { chosenServer, ownSite } from '../rooms/servers.ts';
import { Action } from '../widgets/actions.tsx';
import { EntryForm } from '../widgets/entry-form.tsx';
import { CROSSHAIR, FLAG, ROUTE, TROPHY } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';
import { importFile, importText } from '../workshop/importing.ts';
import { Banner } from './banner.tsx';
import { Awaited, KeptReplays, Rivals, YourTurn } from './lists.tsx';

/** The cards' order is settled before they show, so that none moves under a thumb. A slow site's rooms come last. */
const PROBE_WAIT_MS = 700;

/** Only this site is ever asked. A server that the player or the publisher named is taken to be there. */
async function hasRoomServer(app: App): Promise<boolean> {
  return chosenServer(app) !== ownSite() || (await within(PROBE_WAIT_MS, probe(ownSite()), 'noServer')) === null;
}

const refresh = ({ saves }: App) => Promise.all([challengesIn(saves).refresh(), keptReplaysIn(saves).refresh()]);

export async function enter(app: App): Promise<void> {
  const from = app.screens.at(-1);
  const [leadsWithLive] = await Promise.all([hasRoomServer(app), refresh(app)]);
  if (from !== app.screens.at(-1)) return;
  app.open({ name: 'friends', hash: '#friends', view: () => <Friends app={app} leadsWithLive={leadsWithLive} /> });
}

function Friends({ app, leadsWithLive }: { app: App; leadsWithLive: boolean }) {
  // A link often opens in a tab of its own.
  useWindowEvent('focus', () => void refresh(app));
  return (
    <Page app={app} title={app.text.online} class="friends">
      <div class="columns">
        {leadsWithLive && <LivePlay app={app} />}
        <YourTurn app={app} />
        <Rivals app={app} />
        <NewChallenge app={app} isPrimary={!leadsWithLive && !app.saves.battles.challenge} />
        <Awaited app={app} />
        <TwoOnOneScreen app={app} />
        <KeptReplays app={app} />
        {!leadsWithLive && <LivePlay app={app} />}
      </div>
    </Page>
  );
}

function NewChallenge({ app, isPrimary }: { app: App; isPrimary: boolean }) {
  const text = app.text.friends;
  const typed = useSignal('');
  // One life makes it short, and its usual choices make it fair.
  const setScore = async () =>
    play(app, await skirmishPlan({ ...optionsFor(app.saves, 'skirmish', newSeed()), ...MODES.skirmish.choices }));
  function open(pasted: string) {
    if (!linkSubject(pasted)) return text.notLink;
    void importText(app, pasted);
  }
  return (
    <Card>
      <Banner kind="challenge" title={text.challenge} />
      <p>{text.pitch}</p>
      <button class={isPrimary ? 'primary' : ''} data-testid="play" onClick={setScore}>
        {text.setScore}
      </button>
      {/* An installed game on an iPhone is never handed a link, so there has to be a place to paste one. */}
      <EntryForm
        label={text.gotLink}
        action={text.open}
        hint={text.pasteHint}
        testId="paste-link"
        typed={typed}
        onEnter={open}
      />
      <button class="quiet" onClick={() => pickFile((file) => importFile(app, file))}>
        {text.openFile}
      </button>
    </Card>
  );
}

function TwoOnOneScreen({ app }: { app: App }) {
  const text = app.text.friends;
  const { saves } = app;
  const { modes } = app.text;
  function together(mode: 'campaign' | 'expedition' | 'skirmish', address: string) {
    void saves.changeChoices(mode, { partner: 'person' });
    return app.visit(address);
  }
  function against() {
    void saves.changeChoices('arena', { people: 2 });
    return app.visit('arena');
  }
  return (
    <Card>
      <Banner kind="together" title={text.together} />
      <p class="for-touch">{twoFitByTouch() ? text.byTouch : app.text.choices.needsDevice}</p>
      <p class="for-keys">{text.byKeys}</p>
      <div class="actions">
        <Action icon={FLAG} label={modes.campaign} onClick={() => together('campaign', 'stages')} />
        <Action icon={ROUTE} label={modes.expedition} onClick={() => together('expedition', 'expedition')} />
        <Action icon={CROSSHAIR} label={modes.skirmish} onClick={() => together('skirmish', 'skirmish')} />
        <Action icon={TROPHY} label={modes.arena} onClick={against} />
      </div>
    </Card>
  );
}
