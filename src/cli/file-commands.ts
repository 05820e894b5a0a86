import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { linkSubject } from '../formats/link.ts';
import { openLevelFile } from '../formats/open-level.ts';
import { explain } from '../formats/explain.ts';
import english from '../text/en.json?messages';
import { RULE_SETS } from '../game/rule-sets.ts';
import type { Outcome } from '../game/state.ts';
import { MAX_LEVEL_FILE } from '../levels/limits.ts';
import { refuse } from '../levels/refusal.ts';
import { writeLevelText } from '../levels/write-text.ts';
import { scoreIn } from '../modes/challenge/contest.ts';
import { decodeChallengeLink, type Challenge } from '../modes/challenge/link.ts';
import { formatTicks } from '../play/clock.ts';
import { MAX_REPLAY_BYTES, openReplayFile } from '../replay/encoding.ts';
import { rerun } from '../replay/playback.ts';
import type { Replay } from '../replay/replay.ts';

// `tank-battle level` and `tank-battle replay`.

/** Notes go to stderr, so that the output can be saved as a level. */
export async function printLevel(file: string): Promise<void> {
  const { level, notes } = await openLevelFile(await readFileUpTo(file, MAX_LEVEL_FILE));
  console.log(writeLevelText(level).trimEnd());
  for (const note of notes) console.error(`Note: ${explain(note, english)}`);
}

const CAUSE_WORDS: Record<Outcome['cause'], string> = {
  cleared: 'every enemy destroyed',
  base: 'the base fell',
  lives: 'no lives left',
  kills: 'first to the target',
  time: 'most kills when time ran out',
  held: 'the base was held',
  demolished: 'every factory destroyed',
  escorted: 'the lorry arrived',
  lorry: 'the lorry was destroyed',
  objective: 'the objective was completed',
  boss: 'the boss was destroyed',
};

export async function printReplay(path: string): Promise<void> {
  const file = await readFileUpTo(path, MAX_REPLAY_BYTES);
  const challenge = await challengeIn(file);
  const replay = challenge?.replay ?? (await openReplayFile(file));
  const final = rerun(replay);
  if (challenge) {
    const { points, unit } = scoreIn(final, challenge.seat);
    console.log(`Challenge: from ${challenge.sender.name || 'an unnamed player'}, ${unit} ${points}`);
  }
  console.log(describe(replay).join('\n'));
}

/** Null unless the file is text with a challenge link in it. */
async function challengeIn(file: Blob): Promise<Challenge | null> {
  const text = file.size > MAX_REPLAY_BYTES ? '' : await file.text();
  return linkSubject(text) === 'challenge' ? decodeChallengeLink(text) : null;
}

function describe(replay: Replay): string[] {
  const { level, difficulty, seats } = replay.setup;
  const { outcome, ticks } = replay.summary;
  const { usesDifficulty, freeForAll, goal } = RULE_SETS[level.ruleSet];
  const causeWords = goal === 'teams' ? { ...CAUSE_WORDS, time: 'the sounder base when time ran out' } : CAUSE_WORDS;
  const label = (seat: number) => `Player ${seat + 1}${seats[seat]!.name && ` (${seats[seat]!.name})`}`;
  const winners = freeForAll ? ` by ${new Intl.ListFormat('en').format(outcome?.winners.map(label) ?? [])}` : '';

  return [
    `Level: ${level.name || level.nameZh || 'unnamed'}`,
    `Rules: ${level.ruleSet}${usesDifficulty ? `, ${difficulty}` : ''}`,
    `Outcome: ${outcome ? `${outcome.result}${winners}, ${causeWords[outcome.cause]}` : 'undecided'}`,
    `Time: ${formatTicks(outcome?.tick ?? ticks)}`,
    ...replay.summary.seats.map(({ score, kills }, seat) => `${label(seat)}: score ${score}, kills ${kills}`),
    `Checked: rerunning its ${ticks} ticks gave this outcome`,
  ];
}

/** Reads at most one byte past `limit`: enough to tell that a file, or an endless pipe, is too large. */
async function readFileUpTo(path: string, limit: number): Promise<Blob> {
  try {
    return new Blob([new Uint8Array(await buffer(createReadStream(path, { end: limit })))]);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EISDIR') refuse({ code: 'folder', path });
    return refuse({ code: code === 'ENOENT' || code === 'ENOTDIR' ? 'missingFile' : 'unreadableFile', path });
  }
}
