import * as v from 'valibot';
import { SKILLS } from '../bot/skill.ts';
import { whole } from '../formats/schema.ts';
import { SNAPSHOT } from '../formats/snapshot.ts';
import { MODES, type BattleInHand } from '../play/plan.ts';

export const BATTLE: v.GenericSchema<unknown, BattleInHand> = v.pipe(
  v.object({
    id: v.string(),
    mode: v.picklist(MODES),
    drivers: v.array(v.picklist(['person', ...SKILLS])),
    snapshot: SNAPSHOT,
    recording: v.object({ rulesVersion: whole(), runs: v.array(v.array(whole())) }),
  }),
  v.check(({ snapshot, drivers, recording }) =>
    [drivers, recording.runs].every(({ length }) => length === snapshot.seats.length),
  ),
);
