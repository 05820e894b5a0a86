import type { Replay } from '../../replay/replay.ts';
import type { Messages } from '../../text/messages.ts';
import { nameOf } from '../text/names.ts';

export const replayTitle = ({ setup }: Replay, text: Messages) =>
  [text.replay.replay, nameOf(setup.level, text)].filter(Boolean).join(' · ');
