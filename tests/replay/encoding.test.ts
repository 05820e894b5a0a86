import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/game/geometry.ts';
import { FIRE, makeInput } from '../../src/game/input.ts';
import { oneIn, randomBelow } from '../../src/game/random.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { openLevelFile } from '../../src/formats/open-level.ts';
import { Refusal } from '../../src/levels/refusal.ts';
import { loadStage } from '../../src/levels/stages.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { decodeReplayLink, encodeReplay, encodeReplayLink, openReplayFile } from '../../src/replay/encoding.ts';
import { rerun } from '../../src/replay/playback.ts';
import type { Replay } from '../../src/replay/replay.ts';
import { anyLevel, SAMPLE } from '../levels/samples.ts';
import { recordBattle, setupOf } from './battles.ts';

const level = readLevelText(SAMPLE);
const replay = recordBattle(setupOf(level, 7, 'normal', [{ name: 'Ada' }, {}]), 600);
const file = await encodeReplay(replay);

const open = (...parts: BlobPart[]) => openReplayFile(new Blob(parts));
const codeOf = (opening: Promise<unknown>) => opening.then(() => 'opened').catch((error) => error.reason.code);

/** The file with its inflated body changed. */
function rewritten(change: (body: string) => string): Buffer {
  const body = change(inflateSync(file.subarray(4)).toString('latin1'));
  return Buffer.concat([file.subarray(0, 4), deflateSync(Buffer.from(body, 'latin1'))]);
}

function lasting(ticks: number): Replay {
  const runs = replay.recording.runs.map(() => [FIRE, ticks]);
  return { ...replay, recording: { ...replay.recording, runs }, summary: { ...replay.summary, ticks } };
}

test('any battle comes back whole from a file and from a link, and reruns', async () => {
  const property = fc.asyncProperty(anyLevel, fc.integer(), fc.nat(400), async (anyMap, seed, ticks) => {
    const original = recordBattle(setupOf(anyMap, seed, 'easy', [{}, { wingman: true, stars: 2 }]), ticks);
    expect(await open(await encodeReplay(original))).toEqual(original);
    const linked = await decodeReplayLink(`Look: https://example.com/${await encodeReplayLink(original)}`);
    expect(linked).toEqual(original);
    expect(rerun(linked).tick).toBe(original.summary.ticks);
  });
  await fc.assert(property, { seed: 1985, numRuns: 15 });
});

test.each(['_', '-'])('a link from before checks opens without its final %s', async (last) => {
  // A link's last digit follows from its length and the sum of its bytes, and these names give every mix of the two.
  const endings = Array.from({ length: 64 }, (_, sum) => [0, 1, 2].map((nth) => 97 + Math.floor((sum + nth) / 3)));
  const names = Array.from({ length: 12 }, (_, length) =>
    endings.map((codes) => 'ABCDEFGHIJKL'.slice(0, length) + String.fromCharCode(...codes)),
  ).flat();
  const digitsWith = (name: string) => rewritten((body) => body.replace('Ada', name)).toString('base64url');
  const name = names.find((each) => digitsWith(each).endsWith(last))!;
  expect((await decodeReplayLink(`#replay=${digitsWith(name).slice(0, -1)}`)).setup.seats[0].name).toBe(name);
});

test('a text file with a link in it opens too', async () => {
  expect(await open(`\ufeff${await encodeReplayLink(replay)}\r\n`)).toEqual(replay);
});

test('three minutes of five turns and six taps a second are under 4 KB, even as a link', async () => {
  const stream = { random: 1 };
  let [steering, firing] = [0, false];
  const busyThumbs = () => {
    if (oneIn(stream, 12)) steering = (steering + 1 + randomBelow(stream, 4)) % 5;
    if (oneIn(stream, 5)) firing = !firing;
    return [makeInput(DIRECTIONS[steering] ?? null, firing, true)];
  };
  const busy = recordBattle(
    setupOf({ ...(await loadStage(1)), enemies: [], boss: undefined }, 1, 'normal'),
    10_800,
    busyThumbs,
  );
  expect(busy.summary.ticks).toBe(10_800);
  expect((await encodeReplayLink(busy)).length).toBeLessThan(4000);
});

describe('refusals', () => {
  test('two hours are the limit', async () => {
    expect(await open(await encodeReplay(lasting(432_000)))).toEqual(lasting(432_000));
    expect(await codeOf(encodeReplay(lasting(432_001)))).toBe('replayTooLong');
    expect(await codeOf(open(rewritten((body) => body.replace(/"ticks":\d+/, '"ticks":432001'))))).toBe(
      'replayTooLong',
    );
  });

  test('inflating stops at the limit', async () => {
    expect(await codeOf(open(file.subarray(0, 4), deflateSync(Buffer.alloc(15 * 2 ** 20))))).toBe('fileTooLarge');
  });

  test('a cut-off file or link says so', async () => {
    const link = await encodeReplayLink(replay);
    for (const length of [3, 4, 100, file.length - 1]) {
      expect(await codeOf(open(file.subarray(0, length)))).toBe('replayDamaged');
    }
    for (const length of [8, 9, 100, link.indexOf('.') - 1]) {
      expect(await codeOf(decodeReplayLink(link.slice(0, length)))).toBe('linkCutOff');
    }
  });

  test('a newer format or edition asks for an update', async () => {
    expect(await codeOf(open(file.with(3, file[3]! + 1)))).toBe('replayNewer');
    const newer = (body: string) => body.replace(/"edition":\d+/, `"edition":${LATEST_EDITION + 1}`);
    expect(await codeOf(open(rewritten(newer)))).toBe('replayNewer');
  });

  test('so does a page of 1.0.0, which reads format 1 alone, of any replay made today', () => {
    expect(file[3]).toBeGreaterThan(1);
  });

  test('levels and replays are not taken for each other', async () => {
    expect(await codeOf(open(SAMPLE))).toBe('notReplay');
    expect(await codeOf(openLevelFile(new Blob([file])))).toBe('replayNotLevel');
  });

  test.each<[string | RegExp, string]>([
    ['"stars":0', '"stars":4'],
    ['"hull":"player"', '"hull":"basic"'],
    ['"overrides":{}', '"overrides":{"playerSpeed":9999}'],
    ['"overrides":{}', '"overrides":{},"unknown":1'],
    ['"stage":0', '"stage":999'],
    ['Ada', 'A name of seventeen'],
    ['pace: 12', 'pace: 99'],
    [/"outcome":(null|\{.*?\})/, '"outcome":{"result":"won","cause":"time","tick":1,"winners":[2]}'],
    [/.$/s, ''],
    [/$/, '!'],
  ])('%s changed to %j is damage', async (from, to) => {
    expect(await codeOf(open(rewritten((body) => body.replace(from, to))))).toBe('replayDamaged');
  });

  test('any changed byte gives a refusal, or a replay that can be rerun to a verdict', async () => {
    const byte = fc.oneof(fc.constantFrom(...'0189-"'), fc.nat(255).map(String.fromCharCode));
    const property = fc.asyncProperty(fc.nat(), byte, async (place, put) => {
      const change = (body: string) => [...body].with(place % body.length, put).join('');
      const verdict = open(rewritten(change)).then(rerun);
      await verdict.catch((error) => expect(error).toBeInstanceOf(Refusal));
    });
    await fc.assert(property, { seed: 1985, numRuns: 150 });
  });
});
