import { encodeReplay, encodeReplayLink, REPLAY_EXTENSION } from '../../replay/encoding.ts';
import type { Replay } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { addressOf, fileNameOf } from '../sharing/shareable.ts';
import { openShareScreen } from '../sharing/share-screen.tsx';
import type { ComponentChildren } from 'preact';
import { nameOf } from '../text/names.ts';
import { replayTitle } from './replay-title.ts';

async function replayFile(app: App, replay: Replay): Promise<File> {
  const name = fileNameOf(nameOf(replay.setup.level, app.text), REPLAY_EXTENSION);
  return new File([await encodeReplay(replay)], name, { type: 'application/octet-stream' });
}

export async function shareReplay(app: App, replay: Replay, picture: ComponentChildren): Promise<void> {
  const shareable = {
    title: replayTitle(replay, app.text),
    link: addressOf(await encodeReplayLink(replay)),
    file: await replayFile(app, replay),
  };
  openShareScreen(app, shareable, app.text.replay.shareNote, picture);
}
