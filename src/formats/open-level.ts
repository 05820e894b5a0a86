import { linkSubject } from './link.ts';
import { checkLevelSize, decodeText, importLevel, type Imported } from '../levels/importers/import.ts';
import { decodeLevelLink } from './level-link.ts';
import { refuse } from '../levels/refusal.ts';
import { isReplayFile } from './bytes.ts';

/** A level's name may look like a link. */
const NAME_LINES = /^ *name(-zh)? *:.*/gim;

/** Opens whatever a player pastes: a level link, level text or another editor's JSON. Rejects with a `Refusal`. */
export async function openLevelText(text: string): Promise<Imported> {
  const unnamed = text.replace(NAME_LINES, '');
  const subject = linkSubject(unnamed);
  if (subject && subject !== 'level') refuse({ code: 'replayNotLevel' });
  return subject ? { level: await decodeLevelLink(unnamed), notes: [] } : importLevel(text);
}

/** The same for a picked or dropped file. One past the limit is refused unread. */
export async function openLevelFile(file: Blob): Promise<Imported> {
  checkLevelSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isReplayFile(bytes)) refuse({ code: 'replayNotLevel' });
  return openLevelText(decodeText(bytes));
}
