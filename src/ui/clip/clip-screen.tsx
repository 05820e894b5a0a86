import './clip.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { bestMoment, type Moment } from '../../replay/best-moment.ts';
import type { Pause } from '../../replay/playback.ts';
import type { Replay } from '../../replay/replay.ts';
import { busiestBattles } from '../../storage/busiest-battles.ts';
import type { App } from '../app/app.ts';
import { downloadFile, sendFile } from '../app/files.ts';
import { pauseByTime } from '../replay/pause.ts';
import { addressOf } from '../sharing/shareable.ts';
import { Page } from '../widgets/page.tsx';
import { encodeClip } from './encode.ts';
import { CLIP, createFilm } from './film.ts';

export interface ClipRequest {
  /** The run's id, and its last battle, which serves if none was kept. */
  run: string;
  lastBattle: Replay;
  /** The build's name. */
  name: string;
  /** What is offered where no clip can be made. */
  sharePicture(): void;
}

/** The share of the progress bar that finding the moment takes. */
const SEARCH = 0.15;

async function makeClip(app: App, { run, lastBattle, name }: ClipRequest, pause: Pause): Promise<File | null> {
  const kept = await busiestBattles(app.saves.store, run);
  const replays = kept.length > 0 ? kept : [lastBattle];
  const moments: Moment[] = [];
  for (const replay of replays) {
    const report: Pause = (done) => pause((SEARCH * (moments.length + done)) / replays.length);
    moments.push(await bestMoment(replay, CLIP.seconds * TICKS_PER_SECOND, report));
  }
  const best = moments.reduce((a, b) => (b.worth > a.worth ? b : a));
  const caption = { title: name, game: app.text.gameName, address: addressOf('') };
  const film = createFilm(best, caption, app.saves.settings.paint);
  return encodeClip(film, name, (done) => pause(SEARCH + (1 - SEARCH) * done)).finally(film.dispose);
}

export const openClip = (app: App, request: ClipRequest) =>
  app.open({ name: 'clip', view: () => <Clip app={app} request={request} /> });

function Clip({ app, request }: { app: App; request: ClipRequest }) {
  const text = app.text.clip;
  const [done, setDone] = useState(0);
  const [clip, setClip] = useState<{ file: File; url: string } | null>();

  useLayoutEffect(() => {
    const left = new AbortController();
    const pause = pauseByTime((share) => {
      left.signal.throwIfAborted();
      setDone(share);
      return true;
    });
    const show = (file: File | null) =>
      left.signal.aborted || setClip(file && { file, url: URL.createObjectURL(file) });
    makeClip(app, request, pause).then(show, () => show(null));
    return () => left.abort();
  }, []);
  useLayoutEffect(() => () => void (clip && URL.revokeObjectURL(clip.url)), [clip]);

  if (clip === undefined) {
    return (
      <Page app={app} title={text.title} class="clip">
        <p>
          {text.making}
          <progress value={done} aria-label={text.making} />
        </p>
      </Page>
    );
  }
  if (clip === null) {
    const footer = (
      <button class="primary" data-testid="share-picture" onClick={request.sharePicture}>
        {app.text.ending.sharePicture}
      </button>
    );
    return (
      <Page app={app} title={text.title} class="clip" footer={footer}>
        <p role="alert">{text.cannot}</p>
      </Page>
    );
  }
  const canSend = navigator.canShare?.({ files: [clip.file] });
  const footer = (
    <>
      {canSend && (
        <button class="primary" onClick={() => sendFile(app, clip.file, `${request.name} ${addressOf('')}`)}>
          {text.send}
        </button>
      )}
      <button class={canSend ? '' : 'primary'} data-testid="save-clip" onClick={() => downloadFile(app, clip.file)}>
        {app.text.sharing.saveFile}
      </button>
    </>
  );
  return (
    <Page app={app} title={text.title} class="clip" footer={footer}>
      <video src={clip.url} aria-label={text.title} data-testid="clip" controls autoplay muted playsInline />
    </Page>
  );
}
