import { copyState } from '../game/battle.ts';
import type { GameEvent } from '../game/events.ts';
import type { Difficulty } from '../game/rule-sets.ts';
import { isOver } from '../game/outcome.ts';
import { TICKS_PER_SECOND } from '../game/units.ts';
import type { ModeName, Options, Plan } from '../modes/mode.ts';
import { MODES, type ModeChoices, type ModeRecords } from '../modes/modes.ts';
import type { Run } from '../modes/runs/run.ts';
import { beginBattle, resume, type LocalMatch, type SavedBattle } from './local-match.ts';

/** What a session needs of the player's saves. */
export interface SessionSaves {
  readonly settings: { difficulty: Difficulty; gameSpeed: number };
  readonly choices: ModeChoices;
  readonly records: ModeRecords;
  readonly battles: Record<ModeName, SavedBattle | null>;
  changeRecords<Name extends ModeName>(mode: Name, change: (records: ModeRecords[Name]) => ModeRecords[Name]): unknown;
  saveBattle(battle: SavedBattle, replacedId?: string): unknown;
  autosave(battle: SavedBattle): void;
  deleteBattle(mode: ModeName, id: string): unknown;
  latestRun(mode: ModeName, run: Run): Run;
  changeRun(mode: ModeName, run: Run, edit: (latest: Run) => Run | null): unknown;
}

/** A battle on this device that keeps itself saved, and has its mode record it, whatever is on screen. */
export interface Session {
  readonly match: LocalMatch;
  /** As they were before this battle, to tell a new best by. */
  readonly earlierRecords: ModeRecords;
  /** Stores the battle as it stands, unless it is over. */
  save(): void;
  planRestart(): Promise<Plan>;
  /** The battle that follows this one, which is over. It rejects if that cannot be fetched, and may be tried again. */
  next(): Promise<SavedBattle | null>;
}

/** Follows a session's battle, whatever its mode. */
export interface BattleWatcher {
  onTick?(events: readonly GameEvent[]): void;
  /** When the battle is opened, paused, resumed, decided and over. */
  onSave(): void;
}

interface SessionOptions {
  newSeed(): number;
  /** The saved battle that this one's first save deletes. */
  replacedId?: string;
  watch?(match: LocalMatch): BattleWatcher;
}

export const optionsFor = <Name extends ModeName>(
  { choices, settings }: Pick<SessionSaves, 'choices' | 'settings'>,
  mode: Name,
  seed: number,
): Options<ModeChoices[Name]> => ({ ...choices[mode], difficulty: settings.difficulty, seed });

export async function openSession<Name extends ModeName>(
  battle: SavedBattle & { mode: Name },
  saves: SessionSaves,
  { newSeed, replacedId, watch }: SessionOptions,
): Promise<Session> {
  const name: Name = battle.mode;
  // They come before the battle, so that nothing is left to fetch when it is won.
  const mode = await MODES[name].loadRules();
  const match = await resume(battle);
  const { state, plan } = match;
  const watcher = mode.unsaved ? undefined : watch?.(match);
  const earlierRecords = saves.records;
  const options = () => optionsFor(saves, name, newSeed());
  let following: Promise<SavedBattle | null> | undefined;

  function record() {
    // The change runs again when it is written, and by then the battle has moved on.
    const decided = copyState(state);
    saves.changeRecords(name, (records) => mode.record(records, decided, plan));
  }

  function save() {
    if (!mode.unsaved) saves.saveBattle(match.save(), replacedId);
    replacedId = undefined;
    watcher?.onSave();
  }

  /** Puts the next battle in this one's place, so that what carries over survives a reload. */
  async function moveOn() {
    const nextPlan = await mode.next?.(state, plan, options());
    const next = nextPlan ? { ...beginBattle(nextPlan), playedAt: battle.playedAt } : null;
    if (!next) saves.deleteBattle(name, match.id);
    // The player may have started something else while it was fetched.
    else if (saves.battles[name]?.id === match.id) saves.saveBattle(next, match.id);
    return next;
  }

  function fetchNext() {
    following ??= moveOn();
    following.catch(() => (following = undefined));
    return following;
  }

  /** The finished battle stays saved for as long as the next cannot be planned or fetched. */
  function finish() {
    // Pick-ups still score after the battle is decided.
    record();
    save();
    if (!continuesRun()) void fetchNext();
  }

  /** Puts the battle in its run, if it has one. While that goes on, the battle stays saved for its replay. */
  function continuesRun() {
    const { runAfter } = mode;
    if (!runAfter) return false;
    const run = saves.latestRun(name, plan.data as Run);
    saves.changeRun(name, run, (latest) => runAfter(latest, state));
    return runAfter(run, state) !== null;
  }

  function tick(inputs: Parameters<LocalMatch['tick']>[0]) {
    const wasDecided = state.outcome !== null;
    const events = match.tick(inputs);
    watcher?.onTick?.(events);
    if (isOver(state)) finish();
    else if (state.outcome && !wasDecided) {
      // A win counts from this moment, even if the player leaves before the tally.
      record();
      save();
    } else if (!mode.unsaved && state.tick % Math.round(TICKS_PER_SECOND * saves.settings.gameSpeed) === 0)
      saves.autosave(match.save());
    return events;
  }

  if (isOver(state)) finish();
  return {
    match: { ...match, tick },
    earlierRecords,
    save: () => void (isOver(state) || save()),
    planRestart: () => mode.restart(plan, options()),
    next: fetchNext,
  };
}
