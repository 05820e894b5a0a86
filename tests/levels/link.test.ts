import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeLevelLink, encodeLevelLink } from '../../src/formats/level-link.ts';
import { loadStage, STAGE_COUNT } from '../../src/levels/stages.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { SAMPLE } from './samples.ts';

const level = readLevelText(SAMPLE);
const linkTo = (text: string | Buffer) => `#level=${deflateRawSync(text).toString('base64url')}`;
const refusalOf = (link: string) => decodeLevelLink(link).catch((error) => error.reason);

test('a link is the base64url of the raw deflate of the text', async () => {
  const [, digits] = /^#level=([\w-]+)$/.exec(await encodeLevelLink(level))!;
  expect(inflateRawSync(Buffer.from(digits!, 'base64url')).toString()).toBe(SAMPLE);
  expect(await decodeLevelLink(`https://example.com/?x=1${linkTo(SAMPLE.replaceAll('\n', '\r\n'))}==`)).toEqual(level);
});

test('every stage fits in 600 characters, with an address of 100', async () => {
  for (let stage = 1; stage <= STAGE_COUNT; stage++) {
    expect((await encodeLevelLink(await loadStage(stage))).length).toBeLessThanOrEqual(500);
  }
});

test('a link cut off anywhere says so', async () => {
  const link = await encodeLevelLink(level);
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
