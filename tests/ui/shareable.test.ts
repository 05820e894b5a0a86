import { expect, test } from 'vitest';
import { fileInPlaceOfLink, linkData } from '../../src/ui/sharing/shareable.ts';

const dare = { title: 'Challenge', message: 'Beat 100', link: 'https://example.com/#challenge=a' };

test('whatever a share sheet copies holds the link, and nothing holds it twice', () => {
  expect(linkData(dare, true)).toEqual({ title: dare.message, url: dare.link });
  expect(linkData(dare, false)).toEqual({ title: dare.title, text: dare.message, url: dare.link });
});

test('past 1,900 characters the file comes first', () => {
  const file = new Blob([]);
  const firstAt = (length) => fileInPlaceOfLink({ ...dare, file, link: 'a'.repeat(length) });
  expect([firstAt(1900), firstAt(1901)]).toEqual([undefined, file]);
});
