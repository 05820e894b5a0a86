// The few battles of a run that its clip may be cut from. They are of use only until it is shared, so no backup has them.
import * as v from 'valibot';
import { decodeReplayLink, encodeReplayLink } from '../replay/encoding.ts';
import type { Replay } from '../replay/replay.ts';
import { replayId } from './kept-replays.ts';
import { listFormat } from './record-format.ts';
import { waitBriefly, type Store } from './store.ts';

const FORMAT = listFormat('busiest-battles');
const BATTLES_A_RUN = 3;
const RUNS = 4;

const BATTLE = v.object({ id: v.string(), run: v.string(), link: v.string(), pace: v.number() });
type Battle = v.InferOutput<typeof BATTLE>;

const battlesIn = (items: unknown[]) => items.filter((item): item is Battle => v.is(BATTLE, item));

/** High for many kills in a short time. */
function paceOf({ summary: { seats, ticks } }: Replay): number {
  const kills = seats.reduce((sum, seat) => sum + seat.kills, 0);
  return (kills * kills) / Math.max(ticks, 1);
}

/** Keeps the battle if it is among its run's busiest. Offering it again changes nothing. */
export async function offerBattle(store: Store, run: string, replay: Replay): Promise<void> {
  const offered = { id: replayId(replay), run, link: await encodeReplayLink(replay), pace: paceOf(replay) };
  await store.record(FORMAT).change((items) => {
    const all = [offered, ...battlesIn(items).filter(({ id }) => id !== offered.id)];
    const latestRuns = [...new Set(all.map((battle) => battle.run))].slice(0, RUNS);
    return latestRuns.flatMap((id) =>
      all
        .filter((battle) => battle.run === id)
        .sort((a, b) => b.pace - a.pace)
        .slice(0, BATTLES_A_RUN),
    );
  });
}

export async function busiestBattles(store: Store, run: string): Promise<Replay[]> {
  const record = store.record(FORMAT);
  await waitBriefly(record.sync());
  const battles = battlesIn(record.data).filter((battle) => battle.run === run);
  return Promise.all(battles.map(({ link }) => decodeReplayLink(link)));
}
