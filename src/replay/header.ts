import * as v from 'valibot';
import { whole } from '../formats/schema.ts';
import { SETUP } from '../formats/setup.ts';
import { OUTCOME } from '../formats/snapshot.ts';
import { LATEST_EDITION } from '../game/editions.ts';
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
  v.looseObject({
    level: v.pipe(v.string(), v.transform(levelFrom)),
    // Names are cut as a replay is written, so a longer one is damage.
    seats: v.array(
      v.looseObject({
        name: v.pipe(
          v.string(),
          v.check((name) => [...name].length <= MAX_PLAYER_NAME),
        ),
      }),
    ),
  }),
  v.transform((setup): unknown => setup),
  SETUP,
);

const SUMMARY = v.object({
  ticks: whole(),
  outcome: v.nullable(OUTCOME),
  seats: v.array(v.object({ score: whole(), kills: whole() })),
  checksum: whole(0, 0xffffffff),
});

const HEADER = v.pipe(
  v.object({ setup: SETUP_WITH_LEVEL_TEXT, summary: SUMMARY }),
  v.check(
    ({ setup: { seats }, summary }) =>
      summary.seats.length === seats.length && (summary.outcome?.winners ?? []).every((seat) => seat < seats.length),
  ),
);

const OF_NEWER_EDITION = v.object({ setup: v.object({ edition: whole(LATEST_EDITION + 1) }) });

export function writeHeader({ setup, summary }: Replay): string {
  const seats = setup.seats.map((seat) => ({ ...seat, name: shortLine(seat.name, MAX_PLAYER_NAME) }));
  const level = writeLevelText(setup.level);
  return JSON.stringify({ setup: { ...setup, level, seats }, summary });
}

export function readHeader(line: string): Omit<Replay, 'recording'> {
  let json: unknown;
  try {
    json = JSON.parse(line);
    return v.parse(HEADER, json, { abortEarly: true });
  } catch {
    return refuse({ code: v.is(OF_NEWER_EDITION, json) ? 'replayNewer' : 'replayDamaged' });
  }
}
