import { signal, type Signal } from '@preact/signals-core';
import type { Level } from '../game/setup.ts';
import { BRICK } from '../game/terrain.ts';
import { writeLevelText } from '../levels/write-text.ts';
import type { Draft } from '../storage/drafts.ts';
import type { Revision } from '../storage/own-levels.ts';
import type { View } from './camera.ts';
import { withFreeName, type Library } from './library.ts';
import { validated, withGoal } from './reshaping.ts';
import type { Brush } from './strokes.ts';

const UNDO_STEPS = 200;

/** One level's time in the editor. It outlasts the screen, which goes while the level is tried. */
export interface Session {
  readonly library: Library;
  level: Level;
  /** The latest last. */
  past: Level[];
  future: Level[];
  /** What the last change was to, if more of the same should be undone with it. */
  subject: string | null;
  /** Holds whatever is not in My levels yet. */
  draft: Draft | null;
  editing: Revision | null;
  /** The level as it was opened or last saved. Back at that, there is no draft to keep. */
  baseline: Level | null;
  /** Where a reload would find the work: as the latest draft, as a saved level, or nowhere. */
  readonly storedAs: Signal<'draft' | Revision | null>;
  /** What was chosen for goals that the level no longer has, in case it returns to one. */
  goalDetails: Pick<Level, 'holdSeconds' | 'boss'>;
  brush: Brush;
  view: View;
}

export function createSession(library: Library, level: Level, editing: Revision | null = null): Session {
  return {
    library,
    level,
    past: [],
    future: [],
    subject: null,
    draft: null,
    editing,
    baseline: level,
    storedAs: signal(editing),
    goalDetails: {},
    brush: { tool: 'block', terrain: BRICK, stamp: 'E', mirror: 'off' },
    view: { zoom: 1, x: 0.5, y: 0.5 },
  };
}

export function resumeDraft(library: Library, draft: Draft): Session {
  const session = { ...createSession(library, draft.level, draft.editing), draft, baseline: null };
  // It becomes the latest draft, which is the one a reload returns to.
  show(session, draft.level);
  return session;
}

function show(session: Session, level: Level): void {
  const { library, draft, editing } = session;
  session.level = level;
  if (level === session.baseline) dropDraft(session);
  else setDraft(session, library.drafts.keep({ level, editing }, draft).draft);
}

function dropDraft(session: Session): void {
  if (session.draft) void session.library.drafts.discard(session.draft);
  setDraft(session, null);
}

function setDraft(session: Session, draft: Draft | null): void {
  session.draft = draft;
  session.storedAs.value = draft ? 'draft' : session.editing;
}

/** The level before the present run of changes to this subject, such as one drag of a slider. */
export const levelBefore = (session: Session, subject: string) =>
  session.subject === subject ? session.past.at(-1)! : session.level;

/** The level with another goal, which has the time or the boss that it had last. */
export function levelWithGoal(session: Session, wanted: Pick<Level, 'goal' | 'boss'>): Level {
  const { holdSeconds = session.goalDetails.holdSeconds, boss = session.goalDetails.boss } = session.level;
  session.goalDetails = { holdSeconds, boss };
  // From the level as it was, so that a look at each goal costs no wall that a marker would clear.
  return withGoal(levelBefore(session, 'goal'), {
    ...wanted,
    ...(wanted.goal === 'hold' && holdSeconds && { holdSeconds }),
    ...(wanted.boss && boss && { boss }),
  });
}

export function change(session: Session, level: Level, subject: string | null = null): void {
  if (JSON.stringify(level) === JSON.stringify(session.level)) return;
  if (subject === null || subject !== session.subject)
    session.past = [...session.past, session.level].slice(-UNDO_STEPS);
  session.future = [];
  session.subject = subject;
  show(session, level);
}

function moveInHistory(session: Session, from: Level[], to: Level[]): void {
  const level = from.pop();
  if (!level) return;
  to.push(session.level);
  session.subject = null;
  show(session, level);
}

export const undo = (session: Session) => moveInHistory(session, session.past, session.future);
export const redo = (session: Session) => moveInHistory(session, session.future, session.past);

export const isSaved = ({ level, baseline, editing }: Session) => editing !== null && level === baseline;

/** Puts the level in My levels, and tells whether it was written. The draft stays until it is. */
export async function save(session: Session): Promise<boolean> {
  const level = session.editing ? session.level : withFreeName(session.library.levels, session.level);
  const saved = session.library.levels.save(writeLevelText(validated(level)), session.editing);
  Object.assign(session, { editing: saved.level, baseline: null, subject: null });
  show(session, level);
  if (!(await saved.written)) return false;
  session.baseline = level;
  if (session.level === level) dropDraft(session);
  return true;
}
