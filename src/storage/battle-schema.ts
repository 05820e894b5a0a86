import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { exactly, whole, type Schema } from '../formats/schema.ts';
import { SNAPSHOT } from '../formats/snapshot.ts';
import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import type { Run } from '../modes/runs/run.ts';
import type { SavedBattle } from '../play/local-match.ts';
import { readLog } from './autosave.ts';
import { BATTLES_FORMAT, isBehind, withNewerSaves } from './battle-list.ts';
import { validItems } from './lists.ts';
import { withRoute } from './run-migration.ts';
import { RUNS } from './run-schemas.ts';
import type { Store } from './store.ts';

// Apart from `battles.ts`, because a first visit has no battle to read.

interface ModeBattle {
  /** What the mode keeps with its battle. */
  data: Schema<unknown>;
  /** Whether the battle could be that mode's. */
  fits?(battle: SavedBattle): boolean;
}

const NOTHING = { data: v.undefined() };

const MODE_BATTLES: Record<ModeName, ModeBattle> = {
  campaign: { ...NOTHING, fits: ({ snapshot }) => snapshot.setup.stage > 0 },
  expedition: { data: RUNS.expedition, fits: fitsItsRun },
  daily: { data: RUNS.daily, fits: fitsItsRun },
  practice: { data: RUNS.practice, fits: fitsItsRun },
  weekly: { data: RUNS.weekly, fits: fitsItsRun },
  skirmish: NOTHING,
  arena: NOTHING,
  level: NOTHING,
  draft: NOTHING,
  challenge: { data: v.optional(v.string()) },
};

const ticksIn = (runs: number[]) => runs.reduce((sum, ticks, index) => (index % 2 === 1 ? sum + ticks : sum), 0);

function isConsistent({ drivers, snapshot: { seats, tick }, recording: { runs } }: SavedBattle): boolean {
  return (
    [drivers, runs].every(({ length }) => length === seats.length) &&
    runs.every((seat) => seat.length % 2 === 0 && ticksIn(seat) === tick)
  );
}

/** A run holds the battles before its saved one, and that one too if it comes from 2.1.0 or a backup's offer. */
function fitsItsRun({ snapshot: { setup, outcome }, data }: SavedBattle): boolean {
  const { members, results, day } = data as Run;
  const ahead = (setup.run?.battle ?? 0) - results.length;
  return members.length === setup.seats.length && setup.run?.day === day && (ahead === 1 || (ahead === 0 && !!outcome));
}

export const BATTLE: Schema<SavedBattle> = v.pipe(
  exactly<SavedBattle>({
    id: v.string(),
    mode: v.picklist(MODE_NAMES),
    drivers: v.array(v.picklist(['person', ...SKILLS])),
    data: v.optional(v.unknown()),
    serial: v.optional(whole()),
    playedAt: v.optional(v.number()),
    snapshot: SNAPSHOT,
    recording: v.object({ runs: v.array(v.array(whole())) }),
  }),
  v.rawTransform(({ dataset: { value: battle }, addIssue }) => {
    const mode = MODE_BATTLES[battle.mode];
    const { success, output: data } = v.safeParse(mode.data, battle.data);
    const read = data === undefined ? battle : { ...battle, data };
    if (!success || !isConsistent(read) || mode.fits?.(read) === false) addIssue();
    return read;
  }),
);

/** The valid battles, each as it was saved last. */
export async function readBattles(store: Store): Promise<SavedBattle[]> {
  const list = store.record(BATTLES_FORMAT);
  const modes = new Set(validItems(store, BATTLES_FORMAT, BATTLE).map(({ mode }) => mode));
  const logged = await Promise.all([...modes].map((mode) => readLog(store, mode).catch(() => null)));
  const saves = logged
    // A log has no version, and may be one that 2.1.0 left.
    .map((battle) => v.safeParse(BATTLE, withRoute(battle)))
    .flatMap((read) => (read.success ? [read.output] : []));
  if (saves.some((moment) => list.data.some((item) => isBehind(item, moment)))) {
    void list.change((items) => withNewerSaves(items, saves));
  }
  return validItems(store, BATTLES_FORMAT, BATTLE);
}
