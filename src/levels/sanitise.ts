/** Controls, line breaks, halves of surrogate pairs, and marks that reorder the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** A player's text as one line that can do nothing to a terminal or a file but be read. */
export const plainLine = (text: string) => text.replace(UNPRINTABLE, ' ').trim();

/** The same, cut to a number of characters. */
export const shortLine = (text: string, limit: number) => [...plainLine(text)].slice(0, limit).join('').trim();
