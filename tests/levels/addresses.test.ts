import { expect, test } from 'vitest';
import { openLevelText } from '../../src/formats/open-level.ts';
import { gridOf } from './samples.ts';

const refusalOf = (text: string) => openLevelText(text).catch(({ reason }) => reason.code);

test.each([
  'https://example.com/tanks/',
  'http://192.168.1.5:8080/#room=12345678',
  'example.com/tanks',
  'www.example.com',
  'Tank Battle 2027-03-12\n🟩🟩🟥 4,200\nhttps://example.com/#daily=2027-03-12',
])('%j is refused as a link without a level', async (text) => {
  expect(await refusalOf(text)).toBe('linkWithoutLevel');
});

test('a faulty level keeps its own reason, though an address is in it', async () => {
  expect(await refusalOf('{"from": "https://example.com/", "map": [')).toBe('brokenJson');
  expect(await refusalOf(`from https://example.com/\n\n${gridOf(26, 26, [5, 5, 'p'])}`)).toBe('unknownCell');
});
