import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { RULES_VERSION } from '../../src/game/rule-sets.ts';
import { openReplayFile } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';

const NEW_VERSION = 'The rules have a new version: run `npm run record:replays`';
const CHANGED = 'The rules have changed: raise RULES_VERSION, then run `npm run record:replays`';

test.each(['classic-easy', 'classic-normal', 'classic-hard', 'skirmish', 'arena'])(
  'the golden replay %s plays out as recorded',
  async (name) => {
    const file = await readFile(new URL(`golden/${name}.tankreplay`, import.meta.url));
    const replay = await openReplayFile(new Blob([file]));
    expect(replay.recording.rulesVersion, NEW_VERSION).toBe(RULES_VERSION);
    expect(() => rerun(replay), CHANGED).not.toThrow();
  },
);
