import { RULE_SETS } from '../game/rule-sets.ts';
import type { Outcome } from '../game/state.ts';
import { formatTicks } from '../play/clock.ts';
import { MAX_REPLAY_BYTES, openReplayFile } from '../replay/encoding.ts';
import { rerun } from '../replay/playback.ts';
import type { Replay } from '../replay/replay.ts';
import { readFileUpTo } from './read-file.ts';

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
  boss: 'the boss was destroyed',
};

export async function printReplay(file: string): Promise<void> {
  const replay = await openReplayFile(await readFileUpTo(file, MAX_REPLAY_BYTES));
  rerun(replay);
  console.log(describe(replay).join('\n'));
}

function describe(replay: Replay): string[] {
  const { level, difficulty, seats } = replay.setup;
  const { outcome, ticks } = replay.summary;
  const { usesDifficulty, freeForAll, goal } = RULE_SETS[level.ruleSet];
  const causeWords = goal === 'teams' ? { ...CAUSE_WORDS, time: 'the sounder base when time ran out' } : CAUSE_WORDS;
  const label = (seat: number) => `Player ${seat + 1}${seats[seat]!.name && ` (${seats[seat]!.name})`}`;
  const winners = freeForAll ? ` by ${outcome?.winners.map(label).join(' and ')}` : '';

  return [
    `Level: ${level.name || level.nameZh || 'unnamed'}`,
    `Rules: ${level.ruleSet}${usesDifficulty ? `, ${difficulty}` : ''}`,
    `Outcome: ${outcome ? `${outcome.result}${winners}, ${causeWords[outcome.cause]}` : 'undecided'}`,
    `Time: ${formatTicks(outcome?.tick ?? ticks)}`,
    ...replay.summary.seats.map(({ score, kills }, seat) => `${label(seat)}: score ${score}, kills ${kills}`),
    `Checked: rerunning its ${ticks} ticks gave this outcome`,
  ];
}
