import { replayChecksum } from '../../src/game/checksum.ts';
import { decodeReplayLink } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';

/** Runs in Node, and bundled in each browser. */
export const finalChecksum = async (link: string) => replayChecksum(rerun(await decodeReplayLink(link)));
