import { linkSubject } from './link.ts';
import { checkLevelSize, decodeText, importLevel, type Imported } from '../levels/importers/import.ts';
import { decodeLevelLink } from './level-link.ts';
import { Refusal, refuse } from '../levels/refusal.ts';
import { isReplayFile } from './bytes.ts';

/** A level's name may look like a link. */
const NAME_LINES = /^ *name(-zh)? *:.*/gim;

const ADDRESS = /:\/\/|\bwww\.|\w\.[a-z]{2,6}[/#?:]|#(room|daily|editor)\b/i;
/** A message round an address is shorter than any map. */
const MOST_MESSAGE_LINES = 6;

const isAddressMessage = (text: string) =>
  text.trim().split(/\n\s*/).length <= MOST_MESSAGE_LINES && !/^\s*[[{]\s*["{]/.test(text) && ADDRESS.test(text);

/** Opens whatever a player pastes: a level link, level text or another editor's JSON. Rejects with a `Refusal`. */
export async function openLevelText(text: string): Promise<Imported> {
  const unnamed = text.replace(NAME_LINES, '');
  const subject = linkSubject(unnamed);
  if (subject && subject !== 'level') refuse({ code: 'replayNotLevel' });
  if (subject) return { level: await decodeLevelLink(unnamed), notes: [] };
  try {
    return importLevel(text);
  } catch (error) {
    const isMisread = error instanceof Refusal && error.reason.code !== 'fileTooLarge' && isAddressMessage(unnamed);
    throw isMisread ? new Refusal({ code: 'linkWithoutLevel' }) : error;
  }
}

/** The same for a picked or dropped file. One past the limit is refused unread. */
export async function openLevelFile(file: Blob): Promise<Imported> {
  checkLevelSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isReplayFile(bytes)) refuse({ code: 'replayNotLevel' });
  return openLevelText(decodeText(bytes));
}
