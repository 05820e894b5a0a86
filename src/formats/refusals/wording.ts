import type { ProblemCode } from '../../levels/problems.ts';
import type { Note, Reason } from '../../levels/refusal.ts';
import { plainLine } from '../../levels/sanitise.ts';

const LONGEST_QUOTE = 60;

export type Explainable = Reason | Note | { code: ProblemCode };

/** A sentence for every code, made from that code's particulars. */
export type Words = {
  [Code in Explainable['code']]: string | ((particulars: Explainable & { code: Code }) => string);
};

/** A piece of someone's file, made safe and short enough to show. */
export function excerpt(text: string): string {
  const characters = [...plainLine(text)];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : characters.join('');
}

/** The character in quotes, or its code point if it would not show. */
export function showCharacter(character: string): string {
  const number = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}\p{Z}]/u.test(character) ? `U+${number}` : `“${character}”`;
}

export const showSize = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`);

/** As in “a, b or c”. `Intl.ListFormat` would leave no space between Chinese and these Latin words. */
export const showChoices = (words: readonly string[], comma: string, or: string) =>
  `${words.slice(0, -1).join(comma)} ${or} ${words.at(-1)}`;
