import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { RULES_VERSION } from '../../src/game/rule-sets.ts';
import { openReplayFile } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import { courseOf } from './battles.ts';
import courses from './golden/courses.json';

const NEW_VERSION = 'The rules have a new version: run `npm run record:replays`';
const CHANGED = 'The rules have changed: raise RULES_VERSION, then run `npm run record:replays`';

test.each(Object.entries(courses))('the golden replay %s plays out as recorded', async (name, course) => {
  const file = await readFile(new URL(`golden/${name}.tankreplay`, import.meta.url));
  const replay = await openReplayFile(new Blob([file]));
  expect(replay.recording.rulesVersion, NEW_VERSION).toBe(RULES_VERSION);
  expect(() => rerun(replay), CHANGED).not.toThrow();
  expect(courseOf(replay), CHANGED).toBe(course);
});
