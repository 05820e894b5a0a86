import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { whole } from '../formats/schema.ts';
import { SNAPSHOT } from '../formats/snapshot.ts';
import { MODE_NAMES } from '../modes/mode.ts';
import type { SavedBattle } from '../play/local-match.ts';

export const BATTLE: v.GenericSchema<unknown, SavedBattle> = v.pipe(
  v.object({
    id: v.string(),
    mode: v.picklist(MODE_NAMES),
    drivers: v.array(v.picklist(['person', ...SKILLS])),
    snapshot: SNAPSHOT,
    recording: v.object({ runs: v.array(v.array(whole())) }),
  }),
  v.check(({ snapshot, drivers, recording }) =>
    [drivers, recording.runs].every(({ length }) => length === snapshot.seats.length),
  ),
);
