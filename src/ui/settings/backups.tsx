import { batch, signal, type Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { dayAt } from '../../modes/daily/history.ts';
import { MODE_NAMES, type ModeName } from '../../modes/mode.ts';
import type { SavedBattle } from '../../play/local-match.ts';
import { makeBackup, restoreBackup, type Restored } from '../../storage/backup.ts';
import type { RecordKey } from '../../storage/record-format.ts';
import type { App, Screen } from '../app/app.ts';
import { downloadFile, pickFile } from '../app/files.ts';
import { describeBattle } from '../battle/heading.ts';
import { formatDay, readClock, writeDate } from '../modes/daily/today.ts';
import { openPasteBackup } from '../sharing/without-files.tsx';
import { formatTicks } from '../text/format.ts';
import { DOWNLOAD } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';

export function Backups({ app }: { app: App }) {
  const text = app.text.backups;

  async function backUp() {
    const name = `tank-battle-${writeDate(dayAt(readClock()))}.json`;
    downloadFile(app, new File([await makeBackup(app.saves)], name, { type: 'application/json' }));
  }

  return (
    <Card title={text.saves} icon={DOWNLOAD}>
      <p class="note">{app.saves.store.hasUnsaved ? text.unsaved : text.savesNote}</p>
      <div class="buttons">
        <button onClick={backUp}>{text.backUp}</button>
        <button onClick={() => pickFile((file) => restore(app, file))}>{text.restore}</button>
      </div>
      <button class="quiet" onClick={() => openPasteBackup(app, text.restore, (file) => restore(app, file))}>
        {app.text.sharing.pasteBackup}
      </button>
    </Card>
  );
}

/** Its screen opens once there is something to show: how far a large backup has got, or what came in. */
async function restore(app: App, file: File) {
  const status = signal<number | Restored>(0);
  const screen: Screen = { name: 'restore', view: () => <Restoring app={app} status={status} /> };
  function showProgress(done: number) {
    if (status.peek() === 0) app.open(screen);
    status.value = done;
  }
  function isOwn(name: string) {
    const { title, named, unnamed, own, friends } = app.text.backups.whose;
    return app.confirm({ title, text: name ? named(name) : unnamed, confirm: own, cancel: friends });
  }
  const result = await restoreBackup(app.saves, file, showProgress, isOwn);
  if (result.refusal) return app.notify(app.text.backups.refusals[result.refusal], 'alert');
  if (status.peek() === 0) app.open(screen);
  else if (!app.screens.includes(screen)) {
    const { restored, details } = app.text.backups;
    app.notify(restored, 'status', { label: details, run: () => app.open(screen) });
  }
  status.value = result;
}

function Restoring({ app, status: { value } }: { app: App; status: Signal<number | Restored> }) {
  const text = app.text.backups;
  if (typeof value === 'number') {
    return (
      <Page app={app} title={text.restoring} class="restore">
        <progress value={value} aria-label={text.restoring} />
      </Page>
    );
  }
  const done = (
    <button class="primary" onClick={app.back}>
      {text.done}
    </button>
  );
  return (
    <Page app={app} title={value.written ? text.restored : text.notKept} class="restore" footer={done}>
      <div class="columns">
        <Card>
          {!value.written && <p role="alert">{text.restoredUnsaved}</p>}
          <Counts app={app} heading={text.added} counts={value.added} />
          {Object.keys(value.added).length === 0 && <p>{text.nothingNew}</p>}
          <div role="alert">
            <Counts app={app} heading={text.damaged} counts={value.damaged} />
          </div>
        </Card>
        {value.furtherOn.map((battle) => (
          <BattleOffer app={app} battle={battle} />
        ))}
        {value.otherSettings > 0 && (
          <Offer
            app={app}
            title={app.text.settings.title}
            note={text.otherSettings(value.otherSettings)}
            label={text.takeSettings}
            take={value.takeSettings}
          />
        )}
      </div>
    </Page>
  );
}

function Counts({ app, heading, counts }: { app: App; heading: string; counts: Restored['added'] }) {
  const { contents, recordsOf } = app.text.backups;
  const lines = Object.entries(counts).map(([key, count]) => {
    const mode = MODE_NAMES.find((name) => key === `${name}-records`);
    const line = mode
      ? recordsOf(app.text.modes[mode])
      : contents[key as Exclude<RecordKey, `${ModeName}-records` | 'runs'>];
    return <li>{typeof line === 'string' ? line : line(count)}</li>;
  });
  if (lines.length === 0) return null;
  return (
    <>
      <h2 class="label">{heading}</h2>
      <ul>{lines}</ul>
    </>
  );
}

function BattleOffer({ app, battle }: { app: App; battle: SavedBattle }) {
  const text = app.text.backups;
  const [here] = useState(app.saves.battles[battle.mode]);
  const placeOf = ({ snapshot: { setup, tick } }: SavedBattle) =>
    [
      setup.run?.day !== undefined && formatDay(setup.run.day, app.language),
      describeBattle(app, setup),
      formatTicks(tick),
    ]
      .filter(Boolean)
      .join(' · ');

  async function take() {
    const question = { title: text.replace, text: text.replaceNote, confirm: text.takeBattle };
    if (!(await app.confirm(question))) return null;
    // A paused battle beneath this screen would write itself back as it resumed.
    const paused = app.screens.find(({ name }) => name === 'battle');
    const report = app.screens.at(-1)!;
    if (paused) {
      batch(() => {
        app.closeFrom(paused);
        app.open(report);
      });
    }
    return app.saves.saveBattle(battle, here?.id);
  }

  const note = text.furtherOn({ theirs: placeOf(battle), ours: here ? placeOf(here) : '' });
  return <Offer app={app} title={app.text.modes[battle.mode]} note={note} label={text.takeBattle} take={take} />;
}

interface OfferProps {
  app: App;
  title: string;
  note: string;
  label: string;
  /** Tells whether it was written, or null if the player thought better of it. */
  take(): Promise<boolean | null>;
}

/** Something in the backup that would take the place of what is here, so it comes in only if asked for. */
function Offer({ app, title, note, label, take }: OfferProps) {
  const text = app.text.backups;
  const [written, setWritten] = useState<boolean | null>(null);
  return (
    <Card title={title}>
      <p role="status">{written === null ? note : written ? text.taken : text.takenUnsaved}</p>
      {written === null && <button onClick={async () => setWritten(await take())}>{label}</button>}
    </Card>
  );
}
