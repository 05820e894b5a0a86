import type { Skill } from '../bot/skill.ts';
import type { Difficulty } from '../game/rule-sets.ts';
import type { Setup } from '../game/setup.ts';
import type { State } from '../game/state.ts';
import type { Run } from './runs/run.ts';

/** `practice` is an unscored Daily, `level` is anyone's finished level, and `draft` is the one in the editor. */
export const MODE_NAMES = [
  'campaign',
  'expedition',
  'daily',
  'practice',
  'weekly',
  'skirmish',
  'arena',
  'level',
  'draft',
  'challenge',
] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export type Driver = 'person' | Skill;

/** A battle to be fought, and who drives each seat. */
export interface Plan<Data = unknown> {
  /** The one answer to "which mode is this?". */
  mode: ModeName;
  setup: Setup;
  drivers: Driver[];
  /** What the mode keeps with its battle, such as the run as it entered. Plain data, which only that mode reads. */
  data?: Data;
}

/** What is in force as a battle starts: the mode's own choices, the difficulty from Settings, and new luck. */
export type Options<Choices> = Choices & { difficulty: Difficulty; seed: number };

/** A way to play, as the page knows it before it is played. */
export interface Mode<Choices, Records> {
  /** What its screen lets the player choose, as it is before they have. */
  choices: Choices;
  /** What it remembers of past battles, as it is before the first. */
  records: Records;
  loadRules(): Promise<ModeRules<Choices, Records>>;
}

/** Beside these, a mode's module exports the function that plans its first battle. */
export interface ModeRules<Choices, Records, Data = unknown> {
  /** Its battles are never stored, so they never have to be asked about. */
  unsaved?: boolean;
  /** The records with a decided battle in them. Recording one battle twice must change nothing more. */
  record(records: Records, decided: State, plan: Plan<Data>): Records;
  /** The best of two devices' records. */
  merge(ours: Records, theirs: Records): Records;
  /** The battle from its start. */
  restart(plan: Plan<Data>, options: Options<Choices>): Promise<Plan<Data>>;
  /** For a mode of runs: the run with a battle that is over in it, or null if that has ended it. */
  runAfter?(run: Run, decided: State): Run | null;
  /** The battle that follows a decided one, if any does. */
  next?(decided: State, plan: Plan<Data>, options: Options<Choices>): Promise<Plan<Data> | null>;
}

/** For a mode that remembers nothing. */
export const NO_RECORDS = { record: () => null, merge: () => null };
