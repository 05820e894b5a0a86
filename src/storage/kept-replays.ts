import * as v from 'valibot';
import { whole } from '../formats/schema.ts';
import { encodeReplayLink } from '../replay/encoding.ts';
import type { Replay } from '../replay/replay.ts';
import { LEVEL_NAMES } from './challenges.ts';
import { listFormat } from './record-format.ts';
import { validItems, without } from './lists.ts';
import type { Saves } from './saves.ts';
import { askToPersist, waitBriefly } from './store.ts';

export const REPLAYS_FORMAT = listFormat('replays');

export const KEPT_REPLAY = v.object({
  id: v.string(),
  level: LEVEL_NAMES,
  /** How long the battle took. */
  ticks: whole(),
  link: v.pipe(v.string(), v.startsWith('#replay=')),
  /** When it was kept, in milliseconds since 1970. */
  at: v.number(),
});

export type KeptReplay = v.InferOutput<typeof KEPT_REPLAY>;

export const replayId = ({ setup, summary }: Replay) => `${setup.seed}-${summary.ticks}-${summary.checksum}`;

/** The replays that the player chose to keep. A change shows at once, and its promise tells whether it was written. */
export function keptReplaysIn({ store }: Pick<Saves, 'store'>) {
  const stored = store.record(REPLAYS_FORMAT);
  const put = (kept: KeptReplay) => stored.change((items) => [kept, ...without(items, kept.id)]);

  return {
    /** The latest first. Backed by a signal. */
    list: () => validItems(store, REPLAYS_FORMAT, KEPT_REPLAY).sort((a, b) => b.at - a.at),
    refresh: () => waitBriefly(stored.sync()),
    /** Rejects with a `Refusal` if the battle is too long. */
    async keep(replay: Replay) {
      const { setup, summary } = replay;
      const link = await encodeReplayLink(replay);
      const level = { name: setup.level.name, nameZh: setup.level.nameZh };
      askToPersist();
      return put({ id: replayId(replay), level, ticks: summary.outcome?.tick ?? summary.ticks, link, at: Date.now() });
    },
    put,
    remove: (id: string) => stored.change((items) => without(items, id)),
  };
}
