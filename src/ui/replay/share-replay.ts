import { encodeReplay, encodeReplayLink, REPLAY_EXTENSION } from '../../replay/encoding.ts';
import type { Replay } from '../../replay/replay.ts';
import type { App } from '../app/app.ts';
import { nameOf } from '../text/language.ts';
import { addressOf, fileNameOf } from '../sharing/shareable.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { openShareScreen } from '../sharing/share-screen.tsx';
import { REPLAY_TEXT, replayTitle } from './text.ts';

export const shareReplay = (app: App, replay: Replay) =>
  explainingRefusals(app, async () => {
    const text = REPLAY_TEXT[app.language];
    const name = nameOf(replay.setup.level, app.language);
    const bytes = await encodeReplay(replay);
    const shareable = {
      title: replayTitle(replay, app.language),
      link: addressOf(await encodeReplayLink(replay)),
      file: new File([bytes], fileNameOf(name, REPLAY_EXTENSION), { type: 'application/octet-stream' }),
    };
    openShareScreen(app, shareable, text.shareNote);
  });
