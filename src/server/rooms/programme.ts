import { randomInt } from 'node:crypto';
import type { Level, Setup } from '../../game/setup.ts';
import type { State } from '../../game/state.ts';
import { loadArenaFields } from '../../levels/fields.ts';
import { Refusal } from '../../levels/refusal.ts';
import { loadStage, STAGE_COUNT } from '../../levels/stages.ts';
import { readLevelText } from '../../levels/text.ts';
import { faultOf, fieldText } from '../../protocol/field.ts';
import { botsAmong, type Choices } from '../../protocol/lobby.ts';
import { arenaPlan, type Profile } from '../../modes/arena.ts';
import { freshStageSetup, nextStageSetup } from '../../modes/campaign.ts';

/** The levels that every room shares. */
export interface Library {
  firstField: string;
  stages: Level[];
}

export async function loadLibrary(): Promise<Library> {
  const stages = await Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
  return { firstField: fieldText((await loadArenaFields())[0]!), stages };
}

/** What a room will play next. */
export interface Programme {
  choices: Choices;
  /** The stage just won, from which lives, stars and score carry over. */
  won: State | null;
}

export const firstProgramme = ({ firstField }: Library): Programme => ({
  choices: { mode: 'arena', field: firstField, bots: 0, skill: 'regular', stage: 1, difficulty: 'normal' },
  won: null,
});

/** Null if the field is not one that a match can be fought on. */
export function withChoices({ choices, won }: Programme, changes: Partial<Choices>): Programme | null {
  const field = changes.field === undefined ? choices.field : cleanField(changes.field);
  if (!field) return null;
  const chosen = { ...choices, ...changes, field };
  const sameCourse = chosen.stage === choices.stage && chosen.difficulty === choices.difficulty;
  return { choices: chosen, won: sameCourse ? won : null };
}

function cleanField(text: string): string | null {
  try {
    const level = readLevelText(text);
    return faultOf(level) ? null : fieldText(level);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function afterBattle(programme: Programme, ended: State): Programme {
  const { choices } = programme;
  const { stage } = ended.setup;
  if (stage === 0) return programme;
  if (ended.outcome?.result !== 'won') return { choices, won: null };
  return { choices: { ...choices, stage: (stage % STAGE_COUNT) + 1 }, won: stage < STAGE_COUNT ? ended : null };
}

/** The people take the first seats, as far as there are any. */
export function nextSetup(library: Library, programme: Programme, people: Profile[], botNames: string[]): Setup {
  const { mode, field, bots, skill, stage, difficulty } = programme.choices;
  const seed = randomInt(2 ** 32);
  if (mode === 'arena') {
    const lineup = { people, botNames: botNames.slice(0, botsAmong(people.length, bots)), skill };
    return arenaPlan(readLevelText(field), lineup, seed).setup;
  }
  const level = library.stages[stage - 1]!;
  const setup = programme.won
    ? nextStageSetup(programme.won, level, seed)
    : freshStageSetup(level, stage, difficulty, seed, 'person');
  const seats = setup.seats.map((seat, number) => ({
    ...seat,
    name: people[number]?.name ?? '',
    wingman: !people[number],
  }));
  return { ...setup, seats };
}
