import { replayChecksum } from '../../src/game/checksum.ts';
import { decodeReplayLink } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';

/** Bundled, and run in each browser. */
export async function checksumsOf(link: string) {
  const replay = await decodeReplayLink(link);
  return { rerun: replayChecksum(rerun(replay)), recorded: replay.summary.checksum };
}
