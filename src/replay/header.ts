import * as v from 'valibot';
import { EDITIONS } from '../game/editions.ts';
import { HULLS, MAX_STARS } from '../game/kinds.ts';
import { DIFFICULTY_NAMES, RULES_VERSION } from '../game/rule-sets.ts';
import { MAX_PLAYER_NAME, MAX_SEATS } from '../game/setup.ts';
import { RANGES } from '../levels/limits.ts';
import { plainLine, shortLine } from '../levels/sanitise.ts';
import { refuse } from '../levels/refusal.ts';
import { readLevelText } from '../levels/text.ts';
import { writeLevelText } from '../levels/write-text.ts';
import type { Replay } from './replay.ts';
import { OUTCOME, whole } from '../formats/numbers.ts';

// All of a replay but its inputs, as one line of JSON.

const override = (key: keyof typeof RANGES) => v.optional(whole(RANGES[key][0], RANGES[key][1]));

const SEAT = v.object({
  hull: v.picklist(HULLS),
  lives: whole(),
  stars: whole(0, MAX_STARS),
  score: whole(),
  wingman: v.boolean(),
  name: v.pipe(
    v.string(),
    v.transform(plainLine),
    v.check((name) => [...name].length <= MAX_PLAYER_NAME),
  ),
  colour: whole(0, MAX_SEATS - 1),
});

const SETUP = v.object({
  edition: v.optional(v.picklist(EDITIONS), 1),
  level: v.string(),
  seed: v.pipe(v.number(), v.safeInteger()),
  overrides: v.object({
    playerSpeed: override('player-speed'),
    enemySpeed: override('enemy-speed'),
    bulletSpeed: override('bullet-speed'),
    atOnce: override('at-once'),
    lives: override('lives'),
  }),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  stage: whole(),
  seats: v.pipe(v.array(SEAT), v.minLength(1), v.maxLength(MAX_SEATS)),
});

const SUMMARY = v.object({
  ticks: whole(),
  outcome: v.nullable(OUTCOME),
  seats: v.array(v.object({ score: whole(), kills: whole() })),
  checksum: whole(0, 0xffffffff),
});

const HEADING = v.pipe(
  v.object({ rulesVersion: whole(), setup: SETUP, summary: SUMMARY }),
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
    const { rulesVersion, setup, summary } = v.parse(HEADING, json, { abortEarly: true });
    const level = readLevelText(setup.level);
    const names = { name: plainLine(level.name), nameZh: plainLine(level.nameZh) };
    return { rulesVersion, setup: { ...setup, level: { ...level, ...names } }, summary };
  } catch {
    // Newer rules may have a hull or a terrain that these lack.
    return refuse({ code: v.is(FROM_NEWER_RULES, json) ? 'replayNewer' : 'replayDamaged' });
  }
}
