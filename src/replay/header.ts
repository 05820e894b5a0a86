import * as v from 'valibot';
import { whole } from '../formats/schema.ts';
import { SETUP } from '../formats/setup.ts';
import { OUTCOME } from '../formats/snapshot.ts';
import { RULES_VERSION } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, type Level } from '../game/setup.ts';
import { plainLine, shortLine } from '../levels/sanitise.ts';
import { refuse } from '../levels/refusal.ts';
import { readLevelText } from '../levels/text.ts';
import { writeLevelText } from '../levels/write-text.ts';
import type { Replay } from './replay.ts';

// All of a replay but its inputs, as one line of JSON.

function levelFrom(text: string): Level {
  const level = readLevelText(text);
  return { ...level, name: plainLine(level.name), nameZh: plainLine(level.nameZh) };
}

const SETUP_WITH_LEVEL_TEXT = v.pipe(
  v.looseObject({ level: v.pipe(v.string(), v.transform(levelFrom)) }),
  v.transform((setup): unknown => setup),
  SETUP,
);

const SUMMARY = v.object({
  ticks: whole(),
  outcome: v.nullable(OUTCOME),
  seats: v.array(v.object({ score: whole(), kills: whole() })),
  checksum: whole(0, 0xffffffff),
});

const HEADING = v.pipe(
  v.object({ rulesVersion: whole(), setup: SETUP_WITH_LEVEL_TEXT, summary: SUMMARY }),
  v.check(
    ({ setup: { seats }, summary }) =>
      summary.seats.length === seats.length && (summary.outcome?.winners ?? []).every((seat) => seat < seats.length),
  ),
);

const FROM_NEWER_RULES = v.object({ rulesVersion: whole(RULES_VERSION + 1) });

export function writeHeading({ setup, recording, summary }: Replay): string {
  const seats = setup.seats.map((seat) => ({ ...seat, name: shortLine(seat.name, MAX_PLAYER_NAME) }));
  const level = writeLevelText(setup.level);
  return JSON.stringify({ rulesVersion: recording.rulesVersion, setup: { ...setup, level, seats }, summary });
}

export function readHeading(line: string): Omit<Replay, 'recording'> & { rulesVersion: number } {
  let json: unknown;
  try {
    json = JSON.parse(line);
    return v.parse(HEADING, json, { abortEarly: true });
  } catch {
    // Newer rules may have a hull or a terrain that these lack.
    return refuse({ code: v.is(FROM_NEWER_RULES, json) ? 'replayNewer' : 'replayDamaged' });
  }
}
