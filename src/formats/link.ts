import { Refusal, refuse, type Subject } from '../levels/refusal.ts';
import type { Bytes } from './bytes.ts';

// A link carries its bytes in the address's hash, as base64url, so that no server ever sees them. A full stop and a
// check follow. The check is optional, since the first release wrote none; that release stops reading at the full stop.

/** How many words after a link without a check may be taken for more of it. */
const MOST_WORDS_AFTER = 32;
/** What chat apps take for punctuation, and drop from a link's end. */
const LOST_ENDINGS = ['_', '-', '__', '_-', '-_', '--'];

/** FNV-1a, as eight hex digits. */
export function digestOf(digits: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < digits.length; index++) hash = Math.imul(hash ^ digits.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The hash to put after the game's address. It ends in a letter or digit. */
export function writeLink(subject: Subject, bytes: Bytes): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const digits = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#${subject}=${digits}.${digestOf(digits)}`;
}

/** A message without the escapes that apps put into links. Each line break, with its quoting, becomes one space. */
const unescaped = (text: string) =>
  text
    .replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\(?=[\W_])|\p{Cf}/gu, '')
    .replace(/\s[\s>]*/g, ' ');

/** What follows an opening such as `#level=`, which a line break may have split too. */
function afterOpening(subject: Subject, message: string): string | undefined {
  const opening = new RegExp([...`#${subject}=`].join(' ?')).exec(message);
  return opening ? message.slice(opening.index + opening[0].length) : undefined;
}

/** Which kind of link the text holds, if any. */
export function linkSubject(text: string): Subject | undefined {
  const message = unescaped(text);
  return (['level', 'replay', 'challenge'] as const).find((subject) => afterOpening(subject, message) !== undefined);
}

/** What the link's digits may be, the likeliest first. Without a check, only opening them tells where a link ends. */
function* readingsOf(rest: string): Generator<string> {
  const [run] = /^[\w -]*/.exec(rest)!;
  const words = run.trim().split(' ');
  const [, check] = /^\.((?: ?[\da-f]){8})/.exec(rest.slice(run.length)) ?? [];
  if (check) {
    if (check.replaceAll(' ', '') === digestOf(words.join(''))) yield words.join('');
    return;
  }
  const wrapped = Array.from({ length: Math.min(words.length - 1, MOST_WORDS_AFTER) }, (_, cut) => words.length - cut);
  for (const count of [1, ...wrapped]) {
    const digits = words.slice(0, count).join('');
    if (digits.length % 4 !== 1) yield digits;
    // Only a whole group of four can end in one of these.
    yield* LOST_ENDINGS.filter(({ length }) => (digits.length + length) % 4 === 0).map((ending) => digits + ending);
  }
}

/**
 * Takes a hash, a whole address, or a message with one in it, and hands its bytes to `open`, which refuses
 * incomplete ones as `linkCutOff`. `limit` is in bytes.
 */
export async function readLink<T>(
  subject: Subject,
  text: string,
  limit: number,
  open: (bytes: Bytes) => Promise<T>,
): Promise<T> {
  const rest = afterOpening(subject, unescaped(text)) ?? refuse({ code: 'notLink', subject });
  let isFirst = true;
  for (const digits of readingsOf(rest)) {
    try {
      if (digits.length * 6 > limit * 8) refuse({ code: 'linkTooLarge', subject, limit });
      const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
      return await open(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    } catch (error) {
      // What is wrong with a later guess says nothing about the link.
      if (!(error instanceof Refusal) || (isFirst && error.reason.code !== 'linkCutOff')) throw error;
    }
    isFirst = false;
  }
  return refuse({ code: 'linkCutOff', subject });
}
