import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLevelLink, encodeLevelLink } from '../../src/formats/level-link.ts';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { anyLevel, SAMPLE } from './samples.ts';

const level = readLevelText(SAMPLE);
const linkTo = (text: string | Buffer) => `#level=${deflateRawSync(text).toString('base64url')}`;
const refusalOf = (link: string) => decodeLevelLink(link).catch((error) => error.reason);

test('a link is the base64url of the raw deflate of the text, and a check', async () => {
  const [, digits] = /^#level=([\w-]+)\.[\da-f]{8}$/.exec(await encodeLevelLink(level))!;
  expect(inflateRawSync(Buffer.from(digits!, 'base64url')).toString()).toBe(SAMPLE);
  expect(await decodeLevelLink(`https://example.com/?x=1${linkTo(SAMPLE.replaceAll('\n', '\r\n'))}==`)).toEqual(level);
});

test('every stage fits in 600 characters, with an address of 100', async () => {
  for (let stage = 1; stage <= STAGE_COUNT; stage++) {
    expect((await encodeLevelLink(await loadStage(stage))).length).toBeLessThanOrEqual(500);
  }
});

test('a link cut off anywhere says so', async () => {
  const link = linkTo(SAMPLE);
  for (let length = '#level='.length; length < link.length; length++) {
    expect(await refusalOf(link.slice(0, length))).toEqual({ code: 'linkCutOff', subject: 'level' });
  }
});

test('a link inflates to 64 KB and no further', async () => {
  const padded = (bytes: number) => SAMPLE + '\n'.repeat(bytes - Buffer.byteLength(SAMPLE));
  const tooLarge = { code: 'linkTooLarge', subject: 'level', limit: 65536 };
  expect(await decodeLevelLink(linkTo(padded(65536)))).toEqual(level);
  expect(await refusalOf(linkTo(padded(65537)))).toEqual(tooLarge);
  // Its missing end would be the reason if inflating went that far.
  expect(await refusalOf(linkTo(Buffer.alloc(2 ** 25)).slice(0, -8))).toEqual(tooLarge);
  expect(await refusalOf(`#level=${'A'.repeat(100_000)}`)).toEqual(tooLarge);
});

test('an address without a level is not a link', async () => {
  expect(await refusalOf('https://example.com/#settings')).toEqual({ code: 'notLink', subject: 'level' });
});

test('a link with one character changed never opens as another map', async () => {
  const link = await encodeLevelLink(level);
  for (let index = '#level='.length; index < link.length; index++) {
    for (const character of 'Aa0_') {
      const opened = await refusalOf(link.slice(0, index) + character + link.slice(index + 1));
      expect([level, { code: 'linkCutOff', subject: 'level' }]).toContainEqual(opened);
    }
  }
});

describe('as chat and e-mail pass it on', () => {
  const wrapped = (width: number, lineBreak: string) => (link: string) =>
    `${link.match(new RegExp(`.{1,${width}}`, 'g'))!.join(lineBreak)}\nHave fun with it`;
  const texts = fc.sample(anyLevel, { seed: 1, numRuns: 400 }).map(writeLevelText);
  const endingBadly = texts.filter((text) => /[_-]$/.test(linkTo(text))).slice(0, 3);
  const CHANGES = Object.entries({
    'wrapped over lines': wrapped(72, '\r\n'),
    'wrapped inside its opening': wrapped(23, '\n'),
    'wrapped and quoted': wrapped(60, '\n> '),
    'wrapped, then put in an address bar': wrapped(60, '%20'),
    'escaped for Markdown': (link: string) => link.replace(/[_.-]/g, '\\$&'),
    'escaped for an address': (link: string) => link.replaceAll('_', '%5F').replaceAll('-', '%2d'),
    'without the punctuation at its end': (link: string) => link.replace(/[_-]+$/, ''),
  });

  test.each(CHANGES)('a link opens %s, with or without a check', async (_, change) => {
    expect(endingBadly).not.toEqual([]);
    for (const text of [SAMPLE, ...endingBadly]) {
      for (const hash of [linkTo(text), await encodeLevelLink(readLevelText(text))]) {
        expect(await decodeLevelLink(change(`https://example.com/${hash}`))).toEqual(readLevelText(text));
      }
    }
  });
});
