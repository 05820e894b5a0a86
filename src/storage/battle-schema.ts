import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { exactly, whole, type Schema } from '../formats/schema.ts';
import { SNAPSHOT } from '../formats/snapshot.ts';
import { MODE_NAMES, type ModeName } from '../modes/mode.ts';
import type { SavedBattle } from '../play/local-match.ts';

// Apart from `battles.ts`, because a first visit has no battle to read.

const NOTHING = v.undefined();

/** The `data` that each mode keeps with its battle. */
const MODE_DATA: Record<ModeName, Schema<unknown>> = {
  campaign: NOTHING,
  skirmish: NOTHING,
  arena: NOTHING,
  level: NOTHING,
  draft: NOTHING,
  challenge: NOTHING,
};

const ticksIn = (runs: number[]) => runs.reduce((sum, ticks, index) => (index % 2 === 1 ? sum + ticks : sum), 0);

function isConsistent({ mode, drivers, snapshot: { setup, seats, tick }, recording: { runs } }: SavedBattle): boolean {
  return (
    (mode !== 'campaign' || setup.stage > 0) &&
    [drivers, runs].every(({ length }) => length === seats.length) &&
    runs.every((seat) => seat.length % 2 === 0 && ticksIn(seat) === tick)
  );
}

export const BATTLE: Schema<SavedBattle> = v.pipe(
  exactly<SavedBattle>({
    id: v.string(),
    mode: v.picklist(MODE_NAMES),
    drivers: v.array(v.picklist(['person', ...SKILLS])),
    data: v.optional(v.unknown()),
    playedAt: v.optional(v.number()),
    snapshot: SNAPSHOT,
    recording: v.object({ runs: v.array(v.array(whole())) }),
  }),
  v.rawTransform(({ dataset: { value: battle }, addIssue }) => {
    const { success, output: data } = v.safeParse(MODE_DATA[battle.mode], battle.data);
    if (!success || !isConsistent(battle)) addIssue();
    return data === undefined ? battle : { ...battle, data };
  }),
);
